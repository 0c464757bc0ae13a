// The static virtual members of the other interfaces in GenericMath.cs.
#pragma warning disable 626  // An extern member is an abstract one.

using System.Globalization;

namespace System.Statics {
  static class IParsable<T> {
    public static extern T Parse(string s, IFormatProvider provider);
    public static extern bool TryParse(string s, IFormatProvider provider, out T result);
  }

  static class ISpanParsable<T> {
    public static extern T Parse(ReadOnlySpan<char> s, IFormatProvider provider);
    public static extern bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out T result);
  }
}

namespace System.Numerics.Statics {
  static class INumberBase<T> {
    public static extern int get_Radix();
    public static extern T get_Zero();
    public static extern T get_One();
    public static extern T Abs(T x);
    public static extern T MaxMagnitude(T x, T y);
    public static extern T MaxMagnitudeNumber(T x, T y);
    public static extern T MinMagnitude(T x, T y);
    public static extern T MinMagnitudeNumber(T x, T y);
    public static extern bool IsCanonical(T x);
    public static extern bool IsComplexNumber(T x);
    public static extern bool IsEvenInteger(T x);
    public static extern bool IsFinite(T x);
    public static extern bool IsImaginaryNumber(T x);
    public static extern bool IsInfinity(T x);
    public static extern bool IsInteger(T x);
    public static extern bool IsNaN(T x);
    public static extern bool IsNegative(T x);
    public static extern bool IsNegativeInfinity(T x);
    public static extern bool IsNormal(T x);
    public static extern bool IsOddInteger(T x);
    public static extern bool IsPositive(T x);
    public static extern bool IsPositiveInfinity(T x);
    public static extern bool IsRealNumber(T x);
    public static extern bool IsSubnormal(T x);
    public static extern bool IsZero(T x);
    public static extern T Parse(string s, NumberStyles style, IFormatProvider provider);
    public static extern T Parse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider);
    public static extern bool TryParse(string s, NumberStyles style, IFormatProvider provider, out T result);
    public static extern bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out T result);
    public static extern bool TryConvertFromChecked<TOther>(TOther value, out T result);
    public static extern bool TryConvertFromSaturating<TOther>(TOther value, out T result);
    public static extern bool TryConvertFromTruncating<TOther>(TOther value, out T result);
    public static extern bool TryConvertToChecked<TOther>(T value, out TOther result);
    public static extern bool TryConvertToSaturating<TOther>(T value, out TOther result);
    public static extern bool TryConvertToTruncating<TOther>(T value, out TOther result);

    public static T CreateChecked<TOther>(TOther value) => Conversion<TOther, T>.Create(value, OnOverflow.Throw);
    public static T CreateSaturating<TOther>(TOther value) => Conversion<TOther, T>.Create(value, OnOverflow.Saturate);
    public static T CreateTruncating<TOther>(TOther value) => Conversion<TOther, T>.Create(value, OnOverflow.Truncate);
    public static T MultiplyAddEstimate(T x, T y, T addend) => Any<T>.Add(Any<T>.Multiply(x, y), addend);
  }

  static class INumber<T> {
    public static T Max(T x, T y) => Any<T>.IsNaN(x) || Any<T>.Precedes(y, x) ? x : y;
    public static T Min(T x, T y) => Any<T>.IsNaN(x) || Any<T>.Precedes(x, y) ? x : y;
    public static T MaxNumber(T x, T y) => Any<T>.IsNaN(y) || Any<T>.Precedes(y, x) ? x : y;
    public static T MinNumber(T x, T y) => Any<T>.IsNaN(y) || Any<T>.Precedes(x, y) ? x : y;
    public static T MaxNative(T x, T y) => Any<T>.IsLess(y, x) ? x : y;
    public static T MinNative(T x, T y) => Any<T>.IsLess(x, y) ? x : y;
    public static int Sign(T x) => Any<T>.AreEqual(x, Any<T>.Zero) ? 0 : Any<T>.IsNegative(x) ? -1 : 1;

    public static T CopySign(T x, T sign) =>
        Any<T>.IsNegative(x) == Any<T>.IsNegative(sign) ? x : IUnaryNegationOperators<T, T>.op_CheckedUnaryNegation(x);

    public static T Clamp(T value, T min, T max) {
      Check.Bounds(!Any<T>.IsLess(max, min));
      return Min(Max(value, min), max);
    }

    public static T ClampNative(T value, T min, T max) {
      Check.Bounds(!Any<T>.IsLess(max, min));
      return MinNative(MaxNative(value, min), max);
    }
  }

  static class ISignedNumber<T> {
    public static extern T get_NegativeOne();
  }

  static class IBinaryNumber<T> {
    public static extern bool IsPow2(T x);
    public static extern T Log2(T x);
    public static T get_AllBitsSet() => IBitwiseOperators<T, T, T>.op_OnesComplement(Any<T>.Zero);
  }

  static class IBinaryInteger<T> {
    public static extern T PopCount(T x);
    public static extern T TrailingZeroCount(T x);
    public static T RotateLeft(T x, int amount) => Any<T>.Rotate(x, amount, Any<T>.WidthOf(x) - amount);
    public static T RotateRight(T x, int amount) => Any<T>.Rotate(x, Any<T>.WidthOf(x) - amount, amount);

    public static T LeadingZeroCount(T x) {
      if (Any<T>.IsNegative(x)) return Any<T>.Zero;
      T width = Any<T>.Of(Any<T>.WidthOf(x));
      return INumberBase<T>.IsZero(x) ? width : Any<T>.Subtract(width, Any<T>.Add(IBinaryNumber<T>.Log2(x), Any<T>.One));
    }

    public static ValueTuple<T, T> DivRem(T x, T y) {
      T quotient = Any<T>.Divide(x, y);
      return new ValueTuple<T, T>(quotient, Any<T>.Subtract(x, Any<T>.Multiply(quotient, y)));
    }
  }

  static class IFloatingPointConstants<T> {
    public static extern T get_E();
    public static extern T get_Pi();
    public static extern T get_Tau();
  }

  static class IFloatingPoint<T> {
    public static extern T Round(T x, int digits, MidpointRounding mode);
    public static T Round(T x) => Round(x, 0, MidpointRounding.ToEven);
    public static T Round(T x, int digits) => Round(x, digits, MidpointRounding.ToEven);
    public static T Round(T x, MidpointRounding mode) => Round(x, 0, mode);
    public static T Ceiling(T x) => Round(x, 0, MidpointRounding.ToPositiveInfinity);
    public static T Floor(T x) => Round(x, 0, MidpointRounding.ToNegativeInfinity);
    public static T Truncate(T x) => Round(x, 0, MidpointRounding.ToZero);
    public static TInteger ConvertToInteger<TInteger>(T x) => INumberBase<TInteger>.CreateSaturating(x);
    public static TInteger ConvertToIntegerNative<TInteger>(T x) => INumberBase<TInteger>.CreateSaturating(x);
  }

  static class IExponentialFunctions<T> {
    public static extern T Exp(T x);
    public static extern T Exp2(T x);
    public static extern T Exp10(T x);
    public static T ExpM1(T x) => Any<T>.Subtract(Exp(x), Any<T>.One);
    public static T Exp2M1(T x) => Any<T>.Subtract(Exp2(x), Any<T>.One);
    public static T Exp10M1(T x) => Any<T>.Subtract(Exp10(x), Any<T>.One);
  }

  static class ILogarithmicFunctions<T> {
    public static extern T Log(T x);
    public static extern T Log2(T x);
    public static extern T Log10(T x);
    public static extern T Log(T x, T y);
    public static T LogP1(T x) => Log(Any<T>.Add(x, Any<T>.One));
    public static T Log2P1(T x) => Log2(Any<T>.Add(x, Any<T>.One));
    public static T Log10P1(T x) => Log10(Any<T>.Add(x, Any<T>.One));
  }

  static class IHyperbolicFunctions<T> {
    public static extern T Acosh(T x);
    public static extern T Asinh(T x);
    public static extern T Atanh(T x);
    public static extern T Cosh(T x);
    public static extern T Sinh(T x);
    public static extern T Tanh(T x);
  }

  static class IPowerFunctions<T> {
    public static extern T Pow(T x, T y);
  }

  static class IRootFunctions<T> {
    public static extern T Cbrt(T x);
    public static extern T Sqrt(T x);
    public static extern T Hypot(T x, T y);
    public static extern T RootN(T x, int n);
  }

  static class ITrigonometricFunctions<T> {
    public static extern T Acos(T x);
    public static extern T AcosPi(T x);
    public static extern T Asin(T x);
    public static extern T AsinPi(T x);
    public static extern T Atan(T x);
    public static extern T AtanPi(T x);
    public static extern T Cos(T x);
    public static extern T CosPi(T x);
    public static extern T Sin(T x);
    public static extern T SinPi(T x);
    public static extern T Tan(T x);
    public static extern T TanPi(T x);
    public static extern ValueTuple<T, T> SinCos(T x);
    public static extern ValueTuple<T, T> SinCosPi(T x);
    public static T DegreesToRadians(T x) => Any<T>.Divide(Any<T>.Multiply(x, IFloatingPointConstants<T>.get_Pi()), Any<T>.Of(180));
    public static T RadiansToDegrees(T x) => Any<T>.Divide(Any<T>.Multiply(x, Any<T>.Of(180)), IFloatingPointConstants<T>.get_Pi());
  }

  static class IFloatingPointIeee754<T> {
    public static extern T get_Epsilon();
    public static extern T get_NaN();
    public static extern T get_NegativeInfinity();
    public static extern T get_NegativeZero();
    public static extern T get_PositiveInfinity();
    public static extern T BitDecrement(T x);
    public static extern T BitIncrement(T x);
    public static extern T Atan2(T x, T y);
    public static extern T Atan2Pi(T x, T y);
    public static extern T Ieee754Remainder(T x, T y);
    public static extern T FusedMultiplyAdd(T x, T y, T addend);
    public static extern T ScaleB(T x, int n);
    public static extern int ILogB(T x);
    public static T ReciprocalEstimate(T x) => Any<T>.Divide(Any<T>.One, x);
    public static T ReciprocalSqrtEstimate(T x) => Any<T>.Divide(Any<T>.One, IRootFunctions<T>.Sqrt(x));

    public static T Lerp(T from, T to, T amount) =>
        INumberBase<T>.MultiplyAddEstimate(from, Any<T>.Subtract(Any<T>.One, amount), Any<T>.Multiply(to, amount));
  }

  // Its defaults suit an integer, and the other types replace those that do not suit them.
  static class IBuiltInNumber<T> {
    public static extern AnyNumber Widen(T value);
    public static extern T Narrow(AnyNumber number, OnOverflow mode);

    static int get_Radix() => 2;
    static T get_AdditiveIdentity() => Any<T>.Zero;
    static T get_MultiplicativeIdentity() => Any<T>.One;
    static T MaxMagnitudeNumber(T x, T y) => INumberBase<T>.MaxMagnitude(x, y);
    static T MinMagnitudeNumber(T x, T y) => INumberBase<T>.MinMagnitude(x, y);
    static bool IsZero(T x) => Any<T>.AreEqual(x, Any<T>.Zero);
    static bool IsNormal(T x) => !Any<T>.AreEqual(x, Any<T>.Zero);
    static bool IsCanonical(T x) => true;
    static bool IsFinite(T x) => true;
    static bool IsInteger(T x) => true;
    static bool IsRealNumber(T x) => true;
    static bool IsComplexNumber(T x) => false;
    static bool IsImaginaryNumber(T x) => false;
    static bool IsInfinity(T x) => false;
    static bool IsNaN(T x) => false;
    static bool IsNegativeInfinity(T x) => false;
    static bool IsPositiveInfinity(T x) => false;
    static bool IsSubnormal(T x) => false;

    static bool TryConvertFromChecked<U>(U x, out T result) => Conversion<U, T>.TryBuiltIn(x, OnOverflow.Throw, out result);
    static bool TryConvertFromSaturating<U>(U x, out T result) => Conversion<U, T>.TryBuiltIn(x, OnOverflow.Saturate, out result);
    static bool TryConvertFromTruncating<U>(U x, out T result) => Conversion<U, T>.TryBuiltIn(x, OnOverflow.Truncate, out result);
    static bool TryConvertToChecked<U>(T x, out U result) => Conversion<T, U>.TryBuiltIn(x, OnOverflow.Throw, out result);
    static bool TryConvertToSaturating<U>(T x, out U result) => Conversion<T, U>.TryBuiltIn(x, OnOverflow.Saturate, out result);
    static bool TryConvertToTruncating<U>(T x, out U result) => Conversion<T, U>.TryBuiltIn(x, OnOverflow.Truncate, out result);
  }
}

namespace System.Numerics {
  // The operators of any number, for the default bodies above.
  static class Any<T> {
    public static T Zero => Statics.INumberBase<T>.get_Zero();
    public static T One => Statics.INumberBase<T>.get_One();
    public static T Of(int value) => Statics.INumberBase<T>.CreateChecked(value);
    public static T Add(T x, T y) => Statics.IAdditionOperators<T, T, T>.op_Addition(x, y);
    public static T Subtract(T x, T y) => Statics.ISubtractionOperators<T, T, T>.op_Subtraction(x, y);
    public static T Multiply(T x, T y) => Statics.IMultiplyOperators<T, T, T>.op_Multiply(x, y);
    public static T Divide(T x, T y) => Statics.IDivisionOperators<T, T, T>.op_Division(x, y);
    public static bool IsNaN(T x) => Statics.INumberBase<T>.IsNaN(x);
    public static bool IsNegative(T x) => Statics.INumberBase<T>.IsNegative(x);
    public static bool IsLess(T x, T y) => Statics.IComparisonOperators<T, T, bool>.op_LessThan(x, y);
    public static bool AreEqual(T x, T y) => Statics.IEqualityOperators<T, T, bool>.op_Equality(x, y);
    public static bool Precedes(T x, T y) => AreEqual(x, y) ? IsNegative(x) : IsLess(x, y);
    public static int WidthOf(T x) => 8 * ((IBinaryInteger<T>)x).GetByteCount();

    public static T Rotate(T x, int left, int right) => Statics.IBitwiseOperators<T, T, T>.op_BitwiseOr(
        Statics.IShiftOperators<T, int, T>.op_LeftShift(x, left), Statics.IShiftOperators<T, int, T>.op_UnsignedRightShift(x, right));
  }
}
