// A number of the program gets the default members of the System.Numerics interfaces.
using System;
using System.Globalization;
using System.Numerics;

record Z(int Value) : IBinaryInteger<Z> {
  public static Z operator +(Z a, Z b) => new(a.Value + b.Value);
  public static Z operator -(Z a, Z b) => new(a.Value - b.Value);
  public static Z operator *(Z a, Z b) => new(a.Value * b.Value);
  public static Z operator /(Z a, Z b) => new(a.Value / b.Value);
  public static Z operator %(Z a, Z b) => new(a.Value % b.Value);
  public static Z operator &(Z a, Z b) => new(a.Value & b.Value);
  public static Z operator |(Z a, Z b) => new(a.Value | b.Value);
  public static Z operator ^(Z a, Z b) => new(a.Value ^ b.Value);
  public static bool operator <(Z a, Z b) => a.Value < b.Value;
  public static bool operator >(Z a, Z b) => a.Value > b.Value;
  public static bool operator <=(Z a, Z b) => a.Value <= b.Value;
  public static bool operator >=(Z a, Z b) => a.Value >= b.Value;
  public static Z operator <<(Z a, int count) => new(a.Value << count);
  public static Z operator >>(Z a, int count) => new(a.Value >> count);
  public static Z operator >>>(Z a, int count) => new(a.Value >>> count);
  public static Z operator +(Z a) => new(+a.Value);
  public static Z operator -(Z a) => new(-a.Value);
  public static Z operator ~(Z a) => new(~a.Value);
  public static Z One => new(1);
  public static Z Zero => new(0);
  public static bool IsNaN(Z a) => false;
  public static bool IsZero(Z a) => a.Value == 0;
  public static bool IsNegative(Z a) => a.Value < 0;
  public static Z Log2(Z a) => new(int.Log2(a.Value));
  public int GetByteCount() => 4;
  public override string ToString() => "z" + Value;

  public static bool TryConvertFromChecked<U>(U value, out Z result) where U : INumberBase<U> =>
      Give(new Z(int.CreateChecked(value)), out result);

  public static bool TryConvertToSaturating<U>(Z value, out U result) where U : INumberBase<U> =>
      Give(U.CreateSaturating(value.Value), out result);

  static bool Give<U>(U value, out U result) {
    result = value;
    return true;
  }

  static bool Decline<U>(out U result) => !Give(default, out result);

  static bool INumberBase<Z>.TryConvertFromSaturating<U>(U value, out Z result) => Decline(out result);
  static bool INumberBase<Z>.TryConvertFromTruncating<U>(U value, out Z result) => Decline(out result);
  static bool INumberBase<Z>.TryConvertToChecked<U>(Z value, out U result) => Decline(out result);
  static bool INumberBase<Z>.TryConvertToTruncating<U>(Z value, out U result) => Decline(out result);

  // No default needs the rest.
  public static Z operator ++(Z a) => throw null;
  public static Z operator --(Z a) => throw null;
  public static int Radix => throw null;
  public static Z AdditiveIdentity => throw null;
  public static Z MultiplicativeIdentity => throw null;
  public static bool IsCanonical(Z a) => throw null;
  public static bool IsComplexNumber(Z a) => throw null;
  public static bool IsEvenInteger(Z a) => throw null;
  public static bool IsFinite(Z a) => throw null;
  public static bool IsImaginaryNumber(Z a) => throw null;
  public static bool IsInfinity(Z a) => throw null;
  public static bool IsInteger(Z a) => throw null;
  public static bool IsNegativeInfinity(Z a) => throw null;
  public static bool IsNormal(Z a) => throw null;
  public static bool IsOddInteger(Z a) => throw null;
  public static bool IsPositive(Z a) => throw null;
  public static bool IsPositiveInfinity(Z a) => throw null;
  public static bool IsPow2(Z a) => throw null;
  public static bool IsRealNumber(Z a) => throw null;
  public static bool IsSubnormal(Z a) => throw null;
  public static Z Abs(Z a) => throw null;
  public static Z PopCount(Z a) => throw null;
  public static Z TrailingZeroCount(Z a) => throw null;
  public static Z MaxMagnitude(Z a, Z b) => throw null;
  public static Z MaxMagnitudeNumber(Z a, Z b) => throw null;
  public static Z MinMagnitude(Z a, Z b) => throw null;
  public static Z MinMagnitudeNumber(Z a, Z b) => throw null;
  public static Z Parse(string s, NumberStyles n, IFormatProvider p) => throw null;
  public static Z Parse(string s, IFormatProvider p) => throw null;
  public static bool TryParse(string s, NumberStyles n, IFormatProvider p, out Z z) => throw null;
  public static bool TryParse(string s, IFormatProvider p, out Z z) => throw null;
  public static Z Parse(ReadOnlySpan<char> s, NumberStyles n, IFormatProvider p) => throw null;
  public static Z Parse(ReadOnlySpan<char> s, IFormatProvider p) => throw null;
  public static bool TryParse(ReadOnlySpan<char> s, NumberStyles n, IFormatProvider p, out Z z) => throw null;
  public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider p, out Z z) => throw null;
  public static bool TryReadBigEndian(ReadOnlySpan<byte> s, bool isUnsigned, out Z z) => throw null;
  public bool TryWriteBigEndian(Span<byte> s, out int count) => throw null;
  public static bool TryReadLittleEndian(ReadOnlySpan<byte> s, bool isUnsigned, out Z z) => throw null;
  public bool TryWriteLittleEndian(Span<byte> s, out int count) => throw null;
  public int GetShortestBitLength() => throw null;
  public int CompareTo(object other) => throw null;
  public int CompareTo(Z other) => throw null;
  public string ToString(string format, IFormatProvider p) => throw null;
  public bool TryFormat(Span<char> s, out int count, ReadOnlySpan<char> format, IFormatProvider p) => throw null;
}

static class Program {
  static void Use<T>(T a, T b) where T : IBinaryInteger<T> {
    Console.WriteLine(string.Join(" ", T.Max(a, b), T.Min(a, b), T.MaxNumber(a, b), T.MinNative(a, b), T.Clamp(a, b, b),
        T.CopySign(a, -b), T.Sign(a), T.DivRem(a, b), T.RotateLeft(a, 30), T.RotateRight(a, 2), T.LeadingZeroCount(a),
        T.AllBitsSet, checked(a + b), T.MultiplyAddEstimate(a, b, a), T.CreateChecked(5.5), byte.CreateSaturating(-a)));
    try {
      Console.WriteLine(long.CreateTruncating(a));
    } catch (NotSupportedException) {
      Console.WriteLine("neither type converts");
    }
  }

  static void Main() {
    Use(new Z(23), new Z(4));
    Use(23, 4);
  }
}
