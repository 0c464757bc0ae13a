// Ref fields, inline arrays, `allows ref struct` and covariant returns.
using System;
using System.Runtime.CompilerServices;

interface ICounter { int Next(); }

ref struct Counter(ref int count) : ICounter {
  public ref int Count = ref count;
  public int Next() => ++Count;
}
ref struct Holder<T> where T : allows ref struct {
  public T Value;
}
ref struct Seeded() {
  public int Seed = 9;
}
ref struct Slot<T> {
  public byte Tag;
  public ref T Target;
}

[InlineArray(5)] struct Five<T> { T first; }
[InlineArray(3)] struct Rows { (byte Tag, string Text) first; }
class Table {
  public Rows Rows;
  public Five<Five<short>> Grid;
}

class Animal {
  public virtual object Twin() => "animal";
  public virtual Animal Self => this;
  public virtual object Wrap<T>(T value) => value;
}
class Cat : Animal {
  public override IComparable Twin() => "cat";
  public override Cat Self => this;
  public override T[] Wrap<T>(T value) => [value];
}
class Tabby : Cat { public override IComparable Twin() => "tabby"; }
class Kitten : Tabby { public override string Twin() => "kitten"; }

static class Program {
  static int Twice<T>(T counter) where T : ICounter, allows ref struct => counter.Next() + counter.Next();
  static bool IsNull<T>(T value) where T : allows ref struct => value == null;
  static string Kind<T>(T value) where T : allows ref struct => value is null ? "null" : typeof(T).IsByRefLike ? "stack" : "heap";
  static T Through<T>(T value) where T : allows ref struct => new Holder<T> { Value = value }.Value;
  static T New<T>() where T : new(), allows ref struct => new T();
  static bool Points<T>() where T : allows ref struct => RuntimeHelpers.IsReferenceOrContainsReferences<T>();

  static void Churn() {
    for (int i = 0; i < 20; i++) GC.KeepAlive(new int[4]);
    GC.Collect();
  }

  static void Main() {
    int local = 1;
    var counter = new Counter(ref local);
    Console.WriteLine($"{Twice(counter)} {local} {Through(counter).Next()} {IsNull(counter)} {IsNull<string>(null)}");
    Console.WriteLine($"{Kind(counter)} {Kind("text".AsSpan())} {Kind(1)} {Kind<int?>(null)} {Unsafe.SizeOf<Slot<long>>()}");
    Console.WriteLine($"{New<Seeded>().Seed} {New<Slot<int>>().Tag} {Points<Seeded>()} {Points<Holder<Counter>>()} {Points<Span<int>>()}");
    counter.Count = ref new[] { 10, 20 }[1];
    Churn();
    Console.WriteLine(counter.Next());
    Func<ReadOnlySpan<char>, int> length = text => text.Length;
    Console.WriteLine(length("four"));
    try {
      Console.WriteLine(default(Counter).Next());
    } catch (NullReferenceException) {
      Console.WriteLine("null ref field");
    }

    var table = new Table();
    for (int i = 0; i < 3; i++) table.Rows[i] = ((byte)i, "row " + i);
    for (int i = 0; i < 25; i++) table.Grid[i / 5][i % 5] = (short)i;
    Churn();
    Rows copy = table.Rows;
    var slot = new Slot<string> { Target = ref copy[^1].Text };
    slot.Target += "!";
    foreach (var row in copy) Console.WriteLine(row);
    Five<int> numbers = default;
    numbers[1..4].Fill(local);
    Console.WriteLine($"{table.Grid[4][3]} {Unsafe.SizeOf<Five<Five<short>>>()} {string.Join(",", numbers[..].ToArray())}");
    try {
      numbers[local + 1] = 1;
    } catch (IndexOutOfRangeException) {
      Console.WriteLine("beyond the inline array");
    }

    foreach (Animal animal in new[] { new Animal(), new Cat(), new Tabby(), new Kitten() })
      Console.WriteLine($"{animal.Twin()} {(animal as Cat)?.Twin()} {animal.Self} {animal.Wrap(1)} {animal.Wrap("a")}");
  }
}
