// Static abstract and static virtual members of interfaces, from exact code and from shared code.
using System;
using System.Collections.Generic;

interface IName {
  static abstract string Name();
  static virtual string Greeting() => "hello";
  static abstract string Pair<U>(U other);
}
interface ILoud : IName { static string IName.Greeting() => "HELLO"; }
interface IShow<in T> { static abstract string Show(T value); }
interface IMake<T> where T : IMake<T> {
  static abstract T Make(int seed);
  static virtual T[] Two() => [T.Make(1), T.Make(2)];
}

struct Plain : IName {
  public static string Name() => "plain";
  public static string Pair<U>(U other) => "plain with " + typeof(U).Name;
}
class Base : IName {
  static Base() => Console.WriteLine("Base starts");
  static string IName.Name() => "base";
  public static string Pair<U>(U other) => "base with " + other;
}
class Heir : Base { public static string Name() => "hidden"; }
class Rebel : Base, ILoud { public static string Name() => "rebel"; }
class Wrapper<T> : IName where T : IName {
  static int calls;
  public static string Name() => T.Name() + " wrapped " + ++calls;
  public static string Greeting() => typeof(T).Name;
  public static string Pair<U>(U other) => T.Pair(new List<U>());
}
struct Cell<T> : IName {
  public static string Name() => "cell of " + typeof(T).Name;
  public static string Pair<U>(U other) => typeof(T).Name + " with " + typeof(U).Name;
}

class AnyShow : IShow<object> { public static string Show(object value) => "object"; }
class BothShow : IShow<object>, IShow<string> {
  public static string Show(object value) => "object";
  public static string Show(string value) => "string";
}
class LaterShow : BothShow, IShow<IComparable> { public static string Show(IComparable value) => "comparable"; }

record Node(int Id) : IMake<Node> { public static Node Make(int seed) => new(seed * 10); }
struct Wide : IMake<Wide> {
  long a, b, c;
  public static Wide Make(int seed) => new() { a = seed, b = 2 * seed, c = 3 * seed };
  public override string ToString() => (a + b + c).ToString();
}

static class Program {
  static unsafe void Tell<T>() where T : IName {
    Func<string> greeting = T.Greeting;
    delegate*<string, string> pair = &T.Pair<string>;
    Console.WriteLine(string.Join("; ", T.Name(), greeting(), T.Pair(7), pair("text")));
  }

  static string Show<T, U>(U value) where T : IShow<U> => T.Show(value);
  static string Two<T>() where T : IMake<T> => string.Join(" ", T.Two());

  static void Main() {
    Tell<Plain>();
    Tell<Base>();
    Tell<Heir>();
    Tell<Rebel>();
    Tell<Wrapper<Plain>>();
    Tell<Wrapper<Heir>>();
    Tell<Wrapper<Wrapper<Heir>>>();
    Tell<Cell<string>>();
    Tell<Cell<int>>();
    Console.WriteLine(Show<AnyShow, string>("a"));
    Console.WriteLine(Show<BothShow, string>("a"));
    Console.WriteLine(Show<BothShow, Node>(null));
    Console.WriteLine(Show<LaterShow, string>("a"));
    Console.WriteLine(Two<Node>());
    Console.WriteLine(Two<Wide>());
  }
}
