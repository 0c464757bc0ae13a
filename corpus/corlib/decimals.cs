// Decimal arithmetic, scale, rounding, conversion and text.
using System;

static class Decimals {
  const decimal Rate = 0.0750m;

  static string Try(Func<object> action) {
    try { return action().ToString(); } catch (Exception e) { return e.GetType().Name; }
  }

  static decimal WithDefault(decimal amount = 12.50m) => amount * Rate;

  static void Main() {
    decimal[] values = { 0m, 1.10m, -3m, 0.0000000000000000000000000007m, 123456789.987654321m, decimal.MaxValue };
    foreach (decimal a in values) {
      foreach (decimal b in values) {
        Console.WriteLine(string.Join(" ", Try(() => a + b), Try(() => a - b), Try(() => a * b), Try(() => a / b),
                                      Try(() => a % b), a.CompareTo(b)));
      }
    }
    foreach (decimal d in new[] { 2.5m, -2.5m, 3.5m, 2.345m, -0.4m, 1000000m, 255.99m }) {
      Console.WriteLine($"{Math.Round(d)} {Math.Round(d, 2)} {Math.Round(d, MidpointRounding.AwayFromZero)} {Math.Floor(d)} " +
                        $"{Math.Ceiling(d)} {decimal.Truncate(d)} {Math.Abs(d)} {Math.Sign(d)} {-d} {d.GetHashCode()}");
      Console.WriteLine($"{d:F1} {d:N3} {d:E2} {d:G2} {d:P0} {d:0.0#} {(int)d} {Try(() => (byte)d)} {(double)d} {(float)d}");
    }
    foreach (double d in new[] { 0.1, 0.01, 1.0 / 3, 1e28, 1e29, 1e-29, -123456789.125, double.NaN }) {
      Console.WriteLine(Try(() => (decimal)d) + " " + Try(() => (decimal)(float)d));
    }
    foreach (string text in new[] { "1.500", "-0.0", "1,000", "1e2", "79228162514264337593543950336", "",
                                    "0.12345678901234567890123456785", "7922816251426433759354395033.55" }) {
      Console.WriteLine(Try(() => decimal.Parse(text)));
    }
    decimal counter = long.MinValue;
    counter--;
    Console.WriteLine($"{counter} {Try(() => (long)counter)} {WithDefault()} {1.0m == 1.00m} {1.0m.Equals((object)1)}");
    Console.WriteLine(string.Join(",", decimal.GetBits(-1.50m)) + " " + new decimal(1, 2, 3, true, 4) + " " + sizeof(decimal));
    Console.WriteLine(Try(() => new decimal(0, 0, 0, false, 29)));
  }
}
