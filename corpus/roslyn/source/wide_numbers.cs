// Half, Int128 and UInt128, and the helpers for bits and bytes.
using System;
using System.Buffers.Binary;
using System.Globalization;
using System.Numerics;

static class Program {
  static void Show(params Func<object>[] items) {
    foreach (Func<object> item in items) {
      try {
        Console.Write(item() + " ");
      } catch (Exception e) {
        Console.Write(e.GetType().Name + " ");
      }
    }
    Console.WriteLine();
  }

  static void Main() {
    Int128 big = Int128.Parse("-123456789012345678901234567890123456789"), min = Int128.MinValue;
    UInt128 max = UInt128.MaxValue;
    Show(() => big / 1000000007, () => big % long.MaxValue, () => big * big, () => big >> 70, () => big >>> 70, () => big << 129);
    Show(() => min / -1, () => checked(-min), () => -min, () => checked(max + 1), () => checked((long)big), () => (long)big);
    Show(() => (double)big, () => (float)max, () => (Int128)1e40, () => checked((Int128)1e40), () => (UInt128)(-1.5),
         () => (decimal)(big >> 40), () => (decimal)big, () => checked((UInt128)big), () => Math.BigMul(long.MinValue, 3L));
    Show(() => big.ToString("X"), () => max.ToString("N0"), () => min.ToString("E3"), () => Int128.Parse(max.ToString()),
         () => Int128.Parse(new string('f', 32), NumberStyles.HexNumber), () => Int128.BigMul(big, min, out _));

    Half third = (Half)1 / (Half)3;
    Show(() => third, () => third.ToString("F6"), () => third.ToString("0.0000000"), () => Half.MaxValue, () => Half.Epsilon,
         () => (Half)65519.9, () => (Half)65520f, () => (Half)2049, () => (Half)2051, () => -Half.Zero, () => Half.Parse("1e-7"),
         () => (double)third, () => checked((byte)(Half)256), () => Half.BitDecrement(Half.Zero), () => Half.NaN == Half.NaN);

    Show(() => double.MinNumber(double.NaN, 2), () => Math.Min(0.0, -0.0), () => MathF.MaxMagnitude(-2, 2),
         () => float.ConvertToInteger<int>(3e10f), () => double.Lerp(2, 4, 0.25), () => float.IsPow2(float.Epsilon),
         () => int.CopySign(int.MinValue, 1), () => short.MinMagnitude(5, -5), () => Math.DivRem((sbyte)-128, (sbyte)-1));
    Show(() => BitOperations.Crc32C(1, 0x0123456789ABCDEFUL), () => BitOperations.RoundUpToPowerOf2(0x80000001),
         () => BitOperations.RoundUpToPowerOf2((nuint)9), () => BinaryPrimitives.ReverseEndianness(big));

    byte[] bytes = new byte[9];
    BinaryPrimitives.WriteDoubleBigEndian(bytes.AsSpan(1), 1.5);
    Show(() => BitConverter.ToString(bytes), () => BinaryPrimitives.ReadHalfBigEndian(bytes.AsSpan(1)),
         () => BinaryPrimitives.ReadInt128LittleEndian(bytes), () => BinaryPrimitives.TryWriteInt32BigEndian(bytes.AsSpan(6), 1),
         () => BitConverter.TryWriteBytes(bytes, third), () => BitConverter.ToInt16(bytes));
  }
}
