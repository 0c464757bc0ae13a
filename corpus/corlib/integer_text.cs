// Formatting and parsing of every integer type.
using System;
using System.Globalization;

static class IntegerText {
  static string Try(Func<object> action) {
    try { return action().ToString(); } catch (Exception e) { return e.GetType().Name; }
  }

  static void Formats(IFormattable value) {
    Console.Write(value.GetType().Name);
    foreach (string format in "G D7 X x10 B N0 N F1 E2 e G3 P0 C R #,##0 000.0 0;(0);nil Q".Split(' ')) {
      Console.Write(" | " + Try(() => value.ToString(format, CultureInfo.InvariantCulture)));
    }
    Console.WriteLine();
  }

  static void Parses(string text) =>
      Console.WriteLine("'{0}': {1}", text, string.Join(" ", Try(() => sbyte.Parse(text)), Try(() => byte.Parse(text)),
          Try(() => short.Parse(text)), Try(() => ushort.Parse(text)), Try(() => int.Parse(text)),
          Try(() => uint.Parse(text)), Try(() => long.Parse(text)), Try(() => ulong.Parse(text))).Replace("Exception", ""));

  static void Styled(string text, NumberStyles styles) =>
      Console.WriteLine($"'{text}' as {styles}: {Try(() => int.Parse(text, styles))}");

  static void Main() {
    foreach (IFormattable value in new IFormattable[] { 0, sbyte.MinValue, byte.MaxValue, (short)-1234, ushort.MaxValue,
                                                        int.MinValue, uint.MaxValue, long.MinValue, ulong.MaxValue }) {
      Formats(value);
    }
    foreach (string text in new[] { "0", "-0", " +127 ", "128", "-129", "65536", "-2147483648", "4294967296", "007",
                                    "18446744073709551615", "18446744073709551616", "", "1 2", "1.0", "0x1", "-", null }) {
      Parses(text);
    }
    Styled("fFfFfFfF", NumberStyles.HexNumber);
    Styled("100000000", NumberStyles.HexNumber);
    Styled("1,234.00", NumberStyles.Number);
    Styled("1.5", NumberStyles.Number);
    Styled("(12)", NumberStyles.Any);
    Styled("12-", NumberStyles.Number);
    Styled("12e2", NumberStyles.Float);
    Styled(" 1", NumberStyles.None);
    Styled("1", NumberStyles.HexNumber | NumberStyles.AllowDecimalPoint);

    Console.WriteLine($"{int.TryParse("12", out int a)} {a} {int.TryParse("x", out a)} {a} {byte.TryParse("256", out byte b)} {b}");
    Console.WriteLine($"{(IntPtr)(-5)} {(UIntPtr)5u} {((IntPtr)255).ToString("X")} {IntPtr.Size} {IntPtr.Zero + 3}");
    Console.WriteLine($"{bool.Parse(" tRUE ")} {Try(() => bool.Parse("1"))} {char.Parse("x")} {Try(() => char.Parse("xy"))}");
    Console.WriteLine($"{((byte)3).CompareTo(9)} {3.CompareTo(9)} {'a'.CompareTo('d')} {Try(() => 3.CompareTo((object)3L))}");
    Console.WriteLine($"{(-2L).GetHashCode()} {((short)-2).GetHashCode()} {((sbyte)-2).GetHashCode()} {'a'.GetHashCode()}");
    Console.WriteLine($"{3.Equals((object)3)} {3.Equals((object)3L)} {3L.Equals(3)} {true.CompareTo(false)}");
  }
}
