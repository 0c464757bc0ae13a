// Math, Convert and BitConverter. Transcendental results are printed to 12 digits.
using System;

static class Maths {
  static string Try(Func<object> action) {
    try { return action().ToString(); } catch (Exception e) { return e.GetType().Name; }
  }

  static void Converts(object value) =>
      Console.WriteLine($"{value}: " + string.Join(" ", Try(() => Convert.ToBoolean(value)), Try(() => (int)Convert.ToChar(value)),
          Try(() => Convert.ToSByte(value)), Try(() => Convert.ToByte(value)), Try(() => Convert.ToInt16(value)),
          Try(() => Convert.ToUInt16(value)), Try(() => Convert.ToInt32(value)), Try(() => Convert.ToUInt32(value)),
          Try(() => Convert.ToInt64(value)), Try(() => Convert.ToUInt64(value)), Try(() => Convert.ToSingle(value)),
          Try(() => Convert.ToDouble(value)), Try(() => Convert.ToDecimal(value))).Replace("Exception", ""));

  static void Main() {
    foreach (double x in new[] { 0, -0.0, 0.5, -0.5, 2.5, -3.75, 0.49999999999999994, 1e17, double.PositiveInfinity, double.NaN }) {
      Console.WriteLine($"{x}: {Math.Abs(x)} {Math.Floor(x)} {Math.Ceiling(x)} {Math.Truncate(x)} {Math.Round(x)} {Math.Round(x, 1)} " +
                        $"{Math.Round(x, MidpointRounding.AwayFromZero)} {Math.Min(x, 0)} {Math.Max(x, 0)} {Math.Sqrt(x)} " +
                        $"{Try(() => Math.Sign(x))} {Math.IEEERemainder(x, 2)} {Math.Max((float)x, 1f)}");
      Console.WriteLine($"  {Math.Sin(x):G12} {Math.Cos(x):G12} {Math.Tan(x):G12} {Math.Asin(x):G12} {Math.Atan2(x, -1):G12} " +
                        $"{Math.Exp(x):G12} {Math.Log(x):G12} {Math.Log10(x):G12} {Math.Log(x, 2):G12} {Math.Pow(x, 3):G12} " +
                        $"{Math.Pow(-1, x):G12} {Math.Tanh(x):G12}");
    }
    Console.WriteLine($"{Try(() => Math.Abs(int.MinValue))} {Math.Abs(-5L)} {Math.Max(1u, uint.MaxValue)} {Math.Sign(-7)} " +
                      $"{Math.BigMul(int.MinValue, int.MinValue)} {Math.DivRem(-7, 2, out int rest)} {rest} {Math.PI} {Math.E}");

    foreach (object value in new object[] { true, 'A', (sbyte)-1, (byte)200, 70000, uint.MaxValue, long.MinValue, ulong.MaxValue, 2.5f,
                                            -0.5, 2147483647.5, double.NaN, 3.5m, "12", "x", DayOfWeek.Friday, new object(), null }) {
      Converts(value);
    }
    Console.WriteLine($"{Convert.ToString(-1, 2)} {Convert.ToString(255, 16)} {Convert.ToString((short)-8, 8)} {Convert.ToInt32("-12", 10)} " +
                      $"{Convert.ToInt32("0xffffffff", 16)} {Try(() => Convert.ToByte("100", 16))} {Try(() => Convert.ToInt32("2", 2))}");
    Console.WriteLine($"{Convert.ChangeType("12", typeof(long)).GetType()} {Convert.ChangeType(1.5, TypeCode.Int32)} {Convert.ToString(1e21)}");
    Console.WriteLine($"{Convert.ToBase64String(new byte[] { 1, 2, 3, 250 })} {BitConverter.ToString(Convert.FromBase64String("AQID +g=="))} " +
                      Try(() => Convert.FromBase64String("AQ=")));

    Console.WriteLine($"{BitConverter.ToString(BitConverter.GetBytes(-2.0))} {BitConverter.ToInt16(new byte[] { 1, 2, 255 }, 1)} " +
                      $"{BitConverter.DoubleToInt64Bits(1):X} {BitConverter.Int64BitsToDouble(1)} {Try(() => BitConverter.ToInt32(new byte[4], 1))}");
  }
}
