// Formatting and parsing of float and double.
using System;
using System.Globalization;

static class FloatText {
  static string Try(Func<object> action) {
    try { return action().ToString(); } catch (Exception e) { return e.GetType().Name; }
  }

  static void Formats(IFormattable value, string formats) {
    Console.Write(value);
    foreach (string format in formats.Split(' ')) Console.Write(" | " + Try(() => value.ToString(format, null)));
    Console.WriteLine();
  }

  static void Main() {
    foreach (double value in new[] { 0, -0.0, 0.5, 1.5, 2.5, -0.004, 0.1 + 0.2, 1234567.891, 0.0001, 0.00001, 1e14, 1e15,
                                     123456789012345678, double.NaN, double.NegativeInfinity }) {
      Formats(value, "R G17 G4 F0 F2 F20 N1 E3 e0 P1 C D");
      Formats(value, "0 0.00 #.## #,##0.0 0.0e+00 00.#E0 .e0 0% #,, 0.0;neg;zero 'a'0\\#");
    }
    foreach (double value in new[] { double.MaxValue, double.Epsilon, 2.2250738585072014E-308, 1e23, 5e-324 * 3 }) {
      Formats(value, "R G17 E20 G1");
    }
    foreach (float value in new[] { 0.1f, 1f / 3, 1e6f, 1e7f, 16777216f, 1.2345678e10f, -1e-5f, float.MaxValue, float.Epsilon }) {
      Formats(value, "R G9 G3 F3 E N0 0.#########");
    }
    foreach (string text in new[] { "1", "-0", " .5 ", "5.", "1,000.25", "1e400", "-1e-400", "1E+2", "0.1", "16777217",
                                    "9007199254740993", "2.4703282292062328e-324", "NaN", "-Infinity", "infinity", "",
                                    ".", "1e", "1f", "0x10", null }) {
      Console.WriteLine($"'{text}': {Try(() => double.Parse(text))} {Try(() => float.Parse(text))}");
    }
    Console.WriteLine(double.TryParse("1,5", NumberStyles.Float, CultureInfo.InvariantCulture, out double parsed) + " " + parsed);

    double nan = double.NaN;
    Console.WriteLine($"{nan.Equals(nan)} {nan.CompareTo(nan)} {nan.CompareTo(double.NegativeInfinity)} {1.0.CompareTo(nan)}");
    Console.WriteLine($"{0.0.Equals(-0.0)} {(-0.0).GetHashCode()} {1.5.GetHashCode()} {1.5f.GetHashCode()} {nan.GetHashCode()}");
    Console.WriteLine($"{double.IsInfinity(1 / 0.0)} {float.IsNaN(0f / 0)} {double.IsPositiveInfinity(-1 / 0.0)}");
  }
}
