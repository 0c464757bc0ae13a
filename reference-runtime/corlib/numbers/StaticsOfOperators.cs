// The static virtual members of the operator interfaces in GenericMath.cs.
#pragma warning disable 626  // An extern member is an abstract one.

namespace System.Numerics.Statics {
  static class IAdditionOperators<TSelf, TOther, TResult> {
    public static extern TResult op_Addition(TSelf left, TOther right);
    public static TResult op_CheckedAddition(TSelf left, TOther right) => op_Addition(left, right);
  }

  static class ISubtractionOperators<TSelf, TOther, TResult> {
    public static extern TResult op_Subtraction(TSelf left, TOther right);
    public static TResult op_CheckedSubtraction(TSelf left, TOther right) => op_Subtraction(left, right);
  }

  static class IMultiplyOperators<TSelf, TOther, TResult> {
    public static extern TResult op_Multiply(TSelf left, TOther right);
    public static TResult op_CheckedMultiply(TSelf left, TOther right) => op_Multiply(left, right);
  }

  static class IDivisionOperators<TSelf, TOther, TResult> {
    public static extern TResult op_Division(TSelf left, TOther right);
    public static TResult op_CheckedDivision(TSelf left, TOther right) => op_Division(left, right);
  }

  static class IModulusOperators<TSelf, TOther, TResult> {
    public static extern TResult op_Modulus(TSelf left, TOther right);
  }

  static class IBitwiseOperators<TSelf, TOther, TResult> {
    public static extern TResult op_BitwiseAnd(TSelf left, TOther right);
    public static extern TResult op_BitwiseOr(TSelf left, TOther right);
    public static extern TResult op_ExclusiveOr(TSelf left, TOther right);
    public static extern TResult op_OnesComplement(TSelf value);
  }

  static class IShiftOperators<TSelf, TOther, TResult> {
    public static extern TResult op_LeftShift(TSelf left, TOther right);
    public static extern TResult op_RightShift(TSelf left, TOther right);
    public static extern TResult op_UnsignedRightShift(TSelf left, TOther right);
  }

  static class IEqualityOperators<TSelf, TOther, TResult> {
    public static extern TResult op_Equality(TSelf left, TOther right);
    public static extern TResult op_Inequality(TSelf left, TOther right);
  }

  static class IComparisonOperators<TSelf, TOther, TResult> {
    public static extern TResult op_LessThan(TSelf left, TOther right);
    public static extern TResult op_LessThanOrEqual(TSelf left, TOther right);
    public static extern TResult op_GreaterThan(TSelf left, TOther right);
    public static extern TResult op_GreaterThanOrEqual(TSelf left, TOther right);
  }

  static class IIncrementOperators<TSelf> {
    public static extern TSelf op_Increment(TSelf value);
    public static TSelf op_CheckedIncrement(TSelf value) => op_Increment(value);
  }

  static class IDecrementOperators<TSelf> {
    public static extern TSelf op_Decrement(TSelf value);
    public static TSelf op_CheckedDecrement(TSelf value) => op_Decrement(value);
  }

  static class IUnaryNegationOperators<TSelf, TResult> {
    public static extern TResult op_UnaryNegation(TSelf value);
    public static TResult op_CheckedUnaryNegation(TSelf value) => op_UnaryNegation(value);
  }

  static class IUnaryPlusOperators<TSelf, TResult> {
    public static extern TResult op_UnaryPlus(TSelf value);
  }

  static class IAdditiveIdentity<TSelf, TResult> {
    public static extern TResult get_AdditiveIdentity();
  }

  static class IMultiplicativeIdentity<TSelf, TResult> {
    public static extern TResult get_MultiplicativeIdentity();
  }

  static class IMinMaxValue<TSelf> {
    public static extern TSelf get_MinValue();
    public static extern TSelf get_MaxValue();
  }
}
