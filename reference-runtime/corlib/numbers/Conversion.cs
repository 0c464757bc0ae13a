using System.Runtime;

namespace System.Numerics {
  // Only an integer is ever truncated: any other number saturates instead. So does one that is left to the platform.
  enum OnOverflow { Throw, Saturate, Truncate, LeaveToPlatform }

  // CreateChecked and its like. Built-in numbers go by way of AnyNumber, and any other type is asked to convert.
  static class Conversion<TFrom, TTo> {
    public static TTo Create(TFrom value, OnOverflow mode) {
      if (typeof(TFrom) == typeof(TTo)) return Runtime.CompilerServices.Unsafe.As<TFrom, TTo>(ref value);
      return TryBuiltIn(value, mode, out TTo result) || Ask(value, mode, out result) ? result : throw new NotSupportedException();
    }

    public static bool TryBuiltIn(TFrom value, OnOverflow mode, out TTo result) {
      bool areBuiltIn = default(TFrom) is IBuiltInNumber<TFrom> && default(TTo) is IBuiltInNumber<TTo>;
      result = areBuiltIn ? Statics.IBuiltInNumber<TTo>.Narrow(Statics.IBuiltInNumber<TFrom>.Widen(value), mode) : default(TTo);
      return areBuiltIn;
    }

    static bool Ask(TFrom value, OnOverflow mode, out TTo result) {
      switch (mode) {
        case OnOverflow.Throw:
          return Statics.INumberBase<TTo>.TryConvertFromChecked(value, out result) ||
                 Statics.INumberBase<TFrom>.TryConvertToChecked(value, out result);
        case OnOverflow.Truncate:
          return Statics.INumberBase<TTo>.TryConvertFromTruncating(value, out result) ||
                 Statics.INumberBase<TFrom>.TryConvertToTruncating(value, out result);
        default:
          return Statics.INumberBase<TTo>.TryConvertFromSaturating(value, out result) ||
                 Statics.INumberBase<TFrom>.TryConvertToSaturating(value, out result);
      }
    }
  }

  // The exact value of any built-in number.
  struct AnyNumber {
    // .NET rounds a WideInteger twice on the way to a float.
    enum Kind { Integer, WideInteger, Single, Double, Decimal }

    const double TwoTo64 = 18446744073709551616.0, TwoTo96 = TwoTo64 * 4294967296.0, TwoTo128 = TwoTo64 * TwoTo64;

    readonly Kind kind;
    readonly bool isNegative;  // With `magnitude`, for an integer.
    readonly UInt128 magnitude;
    readonly double real;
    readonly decimal scaled;

    public AnyNumber(long value) : this((ulong)(value < 0 ? -value : value)) { isNegative = value < 0; }
    public AnyNumber(uint value) : this((ulong)value) {}
    public AnyNumber(int value) : this((long)value) {}
    public AnyNumber(ulong value) : this() { magnitude = value; }
    public AnyNumber(Int128 value) : this(value.Magnitude, value.HasSign) {}
    public AnyNumber(UInt128 value) : this(value, false) {}
    public AnyNumber(float value) : this((double)value) { kind = Kind.Single; }

    public AnyNumber(UInt128 magnitude, bool isNegative) : this() {
      kind = Kind.WideInteger;
      this.magnitude = magnitude;
      this.isNegative = isNegative;
    }

    public AnyNumber(double value) : this() {
      kind = Kind.Double;
      real = value;
    }

    public AnyNumber(decimal value) : this() {
      kind = Kind.Decimal;
      scaled = value;
    }

    bool IsInteger => kind <= Kind.WideInteger;

    // In two's complement, of which the caller keeps `width` bits.
    public UInt128 ToInteger(int width, bool isSigned, OnOverflow mode) {
      // On .NET, a negative fraction fits every unsigned type but the widest.
      if (real < 0 && width == 128 && !isSigned) return Saturated(UInt128.Zero, mode);
      if (!IsInteger) return WholePart(mode).ToInteger(width, isSigned, mode == OnOverflow.Truncate ? OnOverflow.Saturate : mode);
      UInt128 limit = UInt128.MaxValue >> 128 - width + (isSigned ? 1 : 0);
      if (isNegative) limit = isSigned ? limit + UInt128.One : UInt128.Zero;
      UInt128 kept = magnitude <= limit || mode == OnOverflow.Truncate ? magnitude : Saturated(limit, mode);
      return isNegative ? -kept : kept;
    }

    public double ToDouble() => IsInteger ? Rounded(53) : kind == Kind.Decimal ? (double)scaled : real;
    public float ToSingle() => (float)(kind == Kind.Integer ? Rounded(24) : ToDouble());
    public Half ToHalf() => kind == Kind.Decimal ? (Half)ToSingle() : (Half)ToDouble();

    public decimal ToDecimal(OnOverflow mode) {
      if (kind == Kind.Decimal) return scaled;
      if (IsInteger ? magnitude.upper > uint.MaxValue : !(Math.Abs(real) < TwoTo96))
        return Saturated(double.IsNaN(real) ? 0.0m : isNegative || real < 0 ? decimal.MinValue : decimal.MaxValue, mode);
      if (!IsInteger) return kind == Kind.Single ? (decimal)(float)real : (decimal)real;
      return new decimal((int)magnitude.lower, (int)(magnitude.lower >> 32), (int)magnitude.upper, isNegative, 0);
    }

    AnyNumber WholePart(OnOverflow mode) {
      if (kind == Kind.Decimal) return new AnyNumber(decimal.Truncate(scaled).Significand, decimal.IsNegative(scaled));
      double size = Math.Abs(real);
      UInt128 whole = size < TwoTo128 ? new UInt128((ulong)(size / TwoTo64), (ulong)(size % TwoTo64))
                                      : Saturated(double.IsNaN(real) ? UInt128.Zero : UInt128.MaxValue, mode);
      return new AnyNumber(whole, real < 0);
    }

    // The integer, rounded to so many significant bits. A half goes to even.
    double Rounded(int precision) {
      int excess = Math.Max(128 - (int)UInt128.LeadingZeroCount(magnitude) - precision, 0);
      long kept = (long)(magnitude >> excess);
      if (excess > 0) {
        int order = (magnitude << 128 - excess).CompareTo(UInt128.One << 127);
        if (order > 0 || (order == 0 && long.IsOddInteger(kept))) kept++;
      }
      return Math.ScaleB(isNegative ? -kept : kept, excess);
    }

    static T Saturated<T>(T limit, OnOverflow mode) {
      if (mode == OnOverflow.Throw) throw new OverflowException();
      if (mode == OnOverflow.LeaveToPlatform) VirtualMachine.LeaveToPlatform();
      return limit;
    }
  }
}
