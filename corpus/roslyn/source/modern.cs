// Language features and library members that mcs does not know.
using System;
using System.Runtime.CompilerServices;
using System.Threading;

record struct Point(int X, string Name);

ref struct Cursor(ref int place) {
  ref int place = ref place;
  public void Step() => place++;
}

static unsafe class Modern {
  [ModuleInitializer]
  internal static void Initialize() => Console.WriteLine("module initializer");

  static int Twice(int x) => 2 * x;
  static string Kind(object value) => value switch { int and > 5 => "big", (1, _) => "pair" };

  static void Main() {
    var point = new Point(1, "p");
    Console.WriteLine($"{point with { X = 3 }} {point == new Point(1, "p")} {Kind((1, 2))} {(1, 2, 3, 4, 5, 6, 7, 8, 9)}");
    try { Kind(2); } catch (SwitchExpressionException e) { Console.WriteLine(e.UnmatchedValue); }

    int count = 1;
    new Cursor(ref count).Step();
    delegate*<int, int> twice = &Twice;
    var gate = new Lock();
    lock (gate) Console.WriteLine(twice(count) + " " + gate.IsHeldByCurrentThread);

    object box = point;
    Unsafe.Unbox<Point>(box).X = 5;
    Console.WriteLine(box);
    Console.WriteLine($"{short.LeadingZeroCount(-1)} {sbyte.RotateRight(-127, 1)} {long.TrailingZeroCount(0)} {double.Sqrt(2)}");
    Console.WriteLine($"{Math.BigMul(-3L, long.MaxValue, out long low)} {low} {Math.DivRem(-7, 2)}");
    try { long.Abs(long.MinValue + count - 2); } catch (OverflowException) { Console.WriteLine("no absolute value"); }
  }
}
