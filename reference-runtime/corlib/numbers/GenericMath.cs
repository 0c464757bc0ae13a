// The interfaces of generic maths. C# 7 cannot declare static virtual members, so those of each are in the class of the
// same name in the namespace Statics. See static_members.hpp.
namespace System {
  public interface IParsable<TSelf> {}
  public interface ISpanParsable<TSelf> : IParsable<TSelf> {}
}

namespace System.Numerics {
  public interface IAdditionOperators<TSelf, TOther, TResult> {}
  public interface IAdditiveIdentity<TSelf, TResult> {}
  public interface IBitwiseOperators<TSelf, TOther, TResult> {}
  public interface IComparisonOperators<TSelf, TOther, TResult> : IEqualityOperators<TSelf, TOther, TResult> {}
  public interface IDecrementOperators<TSelf> {}
  public interface IDivisionOperators<TSelf, TOther, TResult> {}
  public interface IEqualityOperators<TSelf, TOther, TResult> {}
  public interface IIncrementOperators<TSelf> {}
  public interface IMinMaxValue<TSelf> {}
  public interface IModulusOperators<TSelf, TOther, TResult> {}
  public interface IMultiplicativeIdentity<TSelf, TResult> {}
  public interface IMultiplyOperators<TSelf, TOther, TResult> {}
  public interface IShiftOperators<TSelf, TOther, TResult> {}
  public interface ISubtractionOperators<TSelf, TOther, TResult> {}
  public interface IUnaryNegationOperators<TSelf, TResult> {}
  public interface IUnaryPlusOperators<TSelf, TResult> {}

  public interface INumberBase<T> : IEquatable<T>, IFormattable, ISpanParsable<T>, IEqualityOperators<T, T, bool>,
      IAdditionOperators<T, T, T>, ISubtractionOperators<T, T, T>, IMultiplyOperators<T, T, T>, IDivisionOperators<T, T, T>,
      IIncrementOperators<T>, IDecrementOperators<T>, IUnaryPlusOperators<T, T>, IUnaryNegationOperators<T, T>,
      IAdditiveIdentity<T, T>, IMultiplicativeIdentity<T, T> {}

  public interface INumber<T> : IComparable, IComparable<T>, INumberBase<T>, IComparisonOperators<T, T, bool>,
      IModulusOperators<T, T, T> {}

  public interface ISignedNumber<T> : INumberBase<T> {}
  public interface IUnsignedNumber<T> : INumberBase<T> {}
  public interface IBinaryNumber<T> : INumber<T>, IBitwiseOperators<T, T, T> {}

  public interface IBinaryInteger<T> : IBinaryNumber<T>, IShiftOperators<T, int, T> {
    int GetByteCount();
    int GetShortestBitLength();
  }

  public interface IFloatingPointConstants<T> : INumberBase<T> {}
  public interface IFloatingPoint<T> : IFloatingPointConstants<T>, INumber<T>, ISignedNumber<T> {}
  public interface IExponentialFunctions<T> : IFloatingPointConstants<T> {}
  public interface IHyperbolicFunctions<T> : IFloatingPointConstants<T> {}
  public interface ILogarithmicFunctions<T> : IFloatingPointConstants<T> {}
  public interface IPowerFunctions<T> : INumberBase<T> {}
  public interface IRootFunctions<T> : IFloatingPointConstants<T> {}
  public interface ITrigonometricFunctions<T> : IFloatingPointConstants<T> {}

  public interface IFloatingPointIeee754<T> : IFloatingPoint<T>, IExponentialFunctions<T>, IHyperbolicFunctions<T>,
      ILogarithmicFunctions<T>, IPowerFunctions<T>, IRootFunctions<T>, ITrigonometricFunctions<T> {}

  public interface IBinaryFloatingPointIeee754<T> : IBinaryNumber<T>, IFloatingPointIeee754<T> {}

  interface IBuiltInNumber<T> : INumberBase<T>, IMinMaxValue<T> {}
}
