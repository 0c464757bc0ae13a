// Enum names, flags, parsing and comparison.
using System;
using System.Collections.Generic;

static class Enums {
  enum Colour { Red, Green = 5, Blue = -1 }
  enum Tiny : sbyte { Low = -128, High = 127 }
  enum Huge : ulong { Top = ulong.MaxValue }
  [Flags] enum Access : byte { None = 0, Read = 1, Write = 2, Both = 3, Run = 8 }

  static string Try(Func<object> action) {
    try { return action()?.ToString(); } catch (Exception e) { return e.GetType().Name; }
  }

  static void Main() {
    foreach (Enum value in new Enum[] { Colour.Green, Colour.Blue, (Colour)7, Tiny.Low, (Tiny)(-3), Huge.Top, (Huge)0, Access.None,
                                        Access.Read | Access.Run, (Access)11, (Access)4, StringComparison.Ordinal, TypeCode.Int32 }) {
      Console.WriteLine($"{value} {value:D} {value:X} {value:F} {value.GetHashCode()} {value.GetTypeCode()} " +
                        $"{Enum.IsDefined(value.GetType(), value)} {Enum.GetName(value.GetType(), value)}");
    }
    foreach (string text in new[] { "Read", " Read , Run", "read", "9", "256", "-1", "", "Read,", null }) {
      Console.WriteLine($"'{text}': {Try(() => Enum.Parse(typeof(Access), text))} {Enum.TryParse(text, true, out Access a)} {a}");
    }
    Console.WriteLine(string.Join(",", Enum.GetNames(typeof(Colour))) + " " + string.Join(",", (Tiny[])Enum.GetValues(typeof(Tiny))));
    Console.WriteLine($"{Enum.GetUnderlyingType(typeof(Huge))} {Enum.ToObject(typeof(Colour), 5)} {Enum.ToObject(typeof(Tiny), (byte)128)} " +
                      $"{Enum.ToObject(typeof(Huge), ulong.MaxValue)} {Enum.IsDefined(typeof(Colour), "Red")} {Enum.IsDefined(typeof(Colour), 4)}");
    Console.WriteLine($"{Access.Both.HasFlag(Access.Write)} {Try(() => Access.Both.HasFlag(Colour.Red))} {Colour.Blue.CompareTo(Colour.Red)} " +
                      $"{Tiny.High.CompareTo(Tiny.Low)} {Colour.Red.Equals(0)} {Try(() => Enum.GetNames(typeof(int)))} {Try(() => Colour.Red.ToString("Z"))}");
    Console.WriteLine($"{Comparer<Tiny>.Default.Compare(Tiny.Low, Tiny.High)} {EqualityComparer<Huge>.Default.Equals(Huge.Top, Huge.Top)} " +
                      $"{(int)(object)Colour.Green} {(Colour)(object)5} {Convert.ToInt64(Tiny.Low)} {(Colour?)Colour.Red}");
  }
}
