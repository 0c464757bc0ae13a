// Type identity and names, and Activator.
using System;
using System.Collections.Generic;
using System.Reflection;

namespace Outer.Space {
  class Box<T> {
    public class Lid<U> {}
    public struct Hinge {}
  }

  interface IShape {}
  abstract class Shape : IShape {}
  struct Pair { public int A, B; }

  sealed class Circle : Shape {
    public int Radius = 3;
  }

  class Needy {
    public Needy(int value) {}
  }

  class Thrower {
    public Thrower() { throw new FormatException(); }
  }

  static class Types {
    static T Make<T>() where T : new() => new T();
    static string NameOf<T>() => typeof(T).Name + "/" + typeof(List<T[]>);

    static string Try(Func<object> action) {
      try { return action()?.ToString() ?? "null"; } catch (Exception e) { return e.GetType().Name + "/" + e.InnerException?.GetType().Name; }
    }

    static void Main() {
      foreach (Type type in new[] { typeof(int), typeof(string), typeof(void), typeof(Circle), typeof(IShape), typeof(Shape), typeof(Pair?),
                                    typeof(int[][,]), typeof(byte**), typeof(Box<>), typeof(Box<string>.Lid<Pair[]>), typeof(Box<int>.Hinge),
                                    typeof(TypeCode), typeof(Enum), typeof(Action), typeof(Dictionary<,>), typeof(int).MakeByRefType() }) {
        Console.WriteLine($"{type} | {type.Name} | {type.Namespace} | {type.BaseType} | {type.DeclaringType} | {type.GetElementType()} | {Type.GetTypeCode(type)}");
        Console.WriteLine($"  {type.IsValueType} {type.IsClass} {type.IsInterface} {type.IsAbstract} {type.IsSealed} {type.IsPrimitive} " +
                          $"{type.IsEnum} {type.IsArray} {type.IsGenericType} {type.IsGenericTypeDefinition}");
      }
      Console.WriteLine(typeof(Box<int>.Hinge).FullName + "\n" + typeof(Box<Pair>).FullName + "\n" + typeof(Box<>.Lid<>).FullName);
      Console.WriteLine(typeof(Pair[]).AssemblyQualifiedName);
      Console.WriteLine(NameOf<string>() + " " + NameOf<Pair>() + " " + (Type.GetType("System.Int32") == typeof(int)));
      Console.WriteLine($"{((int?)1).GetType()} {Nullable.GetUnderlyingType(typeof(Pair?))} {new Circle().GetType() == typeof(Circle)} " +
                        $"{typeof(Box<int>).GetGenericTypeDefinition() == typeof(Box<>)} {typeof(Dictionary<int, Pair>).GetGenericArguments()[1]} " +
                        $"{typeof(int).MakeArrayType(2) == typeof(int[,])} {typeof(Box<>).MakeGenericType(typeof(int)) == typeof(Box<int>)} " +
                        $"{typeof(int).GetType()} {typeof(Pair).GetTypeInfo().IsValueType} {Type.GetTypeFromHandle(typeof(Pair).TypeHandle)}");
      Console.WriteLine($"{typeof(IShape).IsAssignableFrom(typeof(Circle))} {typeof(object).IsAssignableFrom(typeof(int))} " +
                        $"{typeof(int?).IsAssignableFrom(typeof(int))} {typeof(IEnumerable<object>).IsAssignableFrom(typeof(string[]))} " +
                        $"{typeof(Circle).IsSubclassOf(typeof(Shape))} {typeof(Shape).IsInstanceOfType(null)} {typeof(long).IsAssignableFrom(typeof(int))}");

      Console.WriteLine($"{Make<Circle>().Radius} {Make<Pair>().B} {Make<int>()} {Make<int?>() == null} {Try(Make<Thrower>)}");
      foreach (Type type in new[] { typeof(Box<int>), typeof(double), typeof(Needy), typeof(Shape), typeof(IShape), typeof(Box<>),
                                    typeof(string), typeof(int[]), typeof(void), null }) {
        Console.WriteLine(Try(() => Activator.CreateInstance(type)));
      }
    }
  }
}
