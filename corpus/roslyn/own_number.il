.assembly extern System.Runtime {
  .ver 10:0:0:0
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A)
}
.assembly extern System.Collections {
  .ver 10:0:0:0
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A)
}
.assembly extern System.Console {
  .ver 10:0:0:0
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A)
}
.assembly own_number {
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = (01 00 08 00 00 00 00 00)
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = (
      01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78 63 65 70 74 69 6F 6E 54
      68 72 6F 77 73 01)
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = (01 00 02 00 00 00 00 00)
  .permissionset reqmin = {[System.Runtime]System.Security.Permissions.SecurityPermissionAttribute = {
      property bool 'SkipVerification' = bool(true)}}
}
.module own_number.exe
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = (01 00 00 00)
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = (01 00 0B 00 00 00 00 00)

.class beforefieldinit Z extends [System.Runtime]System.Object
    implements class [System.Runtime]System.Numerics.IBinaryInteger`1<class Z>, [System.Runtime]System.IComparable, class [System.Runtime]System.IComparable`1<class Z>, class [System.Runtime]System.IEquatable`1<class Z>, [System.Runtime]System.IFormattable, class [System.Runtime]System.IParsable`1<class Z>, [System.Runtime]System.ISpanFormattable, class [System.Runtime]System.ISpanParsable`1<class Z>, class [System.Runtime]System.Numerics.IAdditionOperators`3<class Z, class Z, class Z>, class [System.Runtime]System.Numerics.IAdditiveIdentity`2<class Z, class Z>, class [System.Runtime]System.Numerics.IBinaryNumber`1<class Z>, class [System.Runtime]System.Numerics.IBitwiseOperators`3<class Z, class Z, class Z>, class [System.Runtime]System.Numerics.IComparisonOperators`3<class Z, class Z, bool>, class [System.Runtime]System.Numerics.IEqualityOperators`3<class Z, class Z, bool>, class [System.Runtime]System.Numerics.IDecrementOperators`1<class Z>, class [System.Runtime]System.Numerics.IDivisionOperators`3<class Z, class Z, class Z>, class [System.Runtime]System.Numerics.IIncrementOperators`1<class Z>, class [System.Runtime]System.Numerics.IModulusOperators`3<class Z, class Z, class Z>, class [System.Runtime]System.Numerics.IMultiplicativeIdentity`2<class Z, class Z>, class [System.Runtime]System.Numerics.IMultiplyOperators`3<class Z, class Z, class Z>, class [System.Runtime]System.Numerics.INumber`1<class Z>, class [System.Runtime]System.Numerics.INumberBase`1<class Z>, [System.Runtime]System.IUtf8SpanFormattable, class [System.Runtime]System.IUtf8SpanParsable`1<class Z>, class [System.Runtime]System.Numerics.ISubtractionOperators`3<class Z, class Z, class Z>, class [System.Runtime]System.Numerics.IUnaryNegationOperators`2<class Z, class Z>, class [System.Runtime]System.Numerics.IUnaryPlusOperators`2<class Z, class Z>, class [System.Runtime]System.Numerics.IShiftOperators`3<class Z, int32, class Z> {
  .field private initonly int32 '<Value>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)

  .method public hidebysig specialname rtspecialname instance void .ctor(int32 Value) {
    ldarg.0
    ldarg.1
    stfld int32 Z::'<Value>k__BackingField'
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ret
  }

  .method family hidebysig newslot specialname virtual instance class [System.Runtime]System.Type get_EqualityContract() {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = (01 00 01 00 00)
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    ldtoken Z
    call class [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle(valuetype [System.Runtime]System.RuntimeTypeHandle)
    ret
  }

  .method public hidebysig specialname instance int32 get_Value() {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    ldarg.0
    ldfld int32 Z::'<Value>k__BackingField'
    ret
  }

  .method public hidebysig specialname instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) set_Value(int32 'value') {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    ldarg.0
    ldarg.1
    stfld int32 Z::'<Value>k__BackingField'
    ret
  }

  .method public hidebysig static specialname class Z op_Addition(class Z a, class Z b) {
    .override method !2 class [System.Runtime]System.Numerics.IAdditionOperators`3<class Z, class Z, class Z>::op_Addition(!0, !1)
    ldarg.0
    callvirt instance int32 Z::get_Value()
    ldarg.1
    callvirt instance int32 Z::get_Value()
    add
    newobj instance void Z::.ctor(int32)
    ret
  }

  .method public hidebysig static specialname class Z op_Subtraction(class Z a, class Z b) {
    .override method !2 class [System.Runtime]System.Numerics.ISubtractionOperators`3<class Z, class Z, class Z>::op_Subtraction(!0, !1)
    ldarg.0
    callvirt instance int32 Z::get_Value()
    ldarg.1
    callvirt instance int32 Z::get_Value()
    sub
    newobj instance void Z::.ctor(int32)
    ret
  }

  .method public hidebysig static specialname class Z op_Multiply(class Z a, class Z b) {
    .override method !2 class [System.Runtime]System.Numerics.IMultiplyOperators`3<class Z, class Z, class Z>::op_Multiply(!0, !1)
    ldarg.0
    callvirt instance int32 Z::get_Value()
    ldarg.1
    callvirt instance int32 Z::get_Value()
    mul
    newobj instance void Z::.ctor(int32)
    ret
  }

  .method public hidebysig static specialname class Z op_Division(class Z a, class Z b) {
    .override method !2 class [System.Runtime]System.Numerics.IDivisionOperators`3<class Z, class Z, class Z>::op_Division(!0, !1)
    ldarg.0
    callvirt instance int32 Z::get_Value()
    ldarg.1
    callvirt instance int32 Z::get_Value()
    div
    newobj instance void Z::.ctor(int32)
    ret
  }

  .method public hidebysig static specialname class Z op_Modulus(class Z a, class Z b) {
    .override method !2 class [System.Runtime]System.Numerics.IModulusOperators`3<class Z, class Z, class Z>::op_Modulus(!0, !1)
    ldarg.0
    callvirt instance int32 Z::get_Value()
    ldarg.1
    callvirt instance int32 Z::get_Value()
    rem
    newobj instance void Z::.ctor(int32)
    ret
  }

  .method public hidebysig static specialname class Z op_BitwiseAnd(class Z a, class Z b) {
    .override method !2 class [System.Runtime]System.Numerics.IBitwiseOperators`3<class Z, class Z, class Z>::op_BitwiseAnd(!0, !1)
    ldarg.0
    callvirt instance int32 Z::get_Value()
    ldarg.1
    callvirt instance int32 Z::get_Value()
    and
    newobj instance void Z::.ctor(int32)
    ret
  }

  .method public hidebysig static specialname class Z op_BitwiseOr(class Z a, class Z b) {
    .override method !2 class [System.Runtime]System.Numerics.IBitwiseOperators`3<class Z, class Z, class Z>::op_BitwiseOr(!0, !1)
    ldarg.0
    callvirt instance int32 Z::get_Value()
    ldarg.1
    callvirt instance int32 Z::get_Value()
    or
    newobj instance void Z::.ctor(int32)
    ret
  }

  .method public hidebysig static specialname class Z op_ExclusiveOr(class Z a, class Z b) {
    .override method !2 class [System.Runtime]System.Numerics.IBitwiseOperators`3<class Z, class Z, class Z>::op_ExclusiveOr(!0, !1)
    ldarg.0
    callvirt instance int32 Z::get_Value()
    ldarg.1
    callvirt instance int32 Z::get_Value()
    xor
    newobj instance void Z::.ctor(int32)
    ret
  }

  .method public hidebysig static specialname bool op_LessThan(class Z a, class Z b) {
    .override method !2 class [System.Runtime]System.Numerics.IComparisonOperators`3<class Z, class Z, bool>::op_LessThan(!0, !1)
    ldarg.0
    callvirt instance int32 Z::get_Value()
    ldarg.1
    callvirt instance int32 Z::get_Value()
    clt
    ret
  }

  .method public hidebysig static specialname bool op_GreaterThan(class Z a, class Z b) {
    .override method !2 class [System.Runtime]System.Numerics.IComparisonOperators`3<class Z, class Z, bool>::op_GreaterThan(!0, !1)
    ldarg.0
    callvirt instance int32 Z::get_Value()
    ldarg.1
    callvirt instance int32 Z::get_Value()
    cgt
    ret
  }

  .method public hidebysig static specialname bool op_LessThanOrEqual(class Z a, class Z b) {
    .override method !2 class [System.Runtime]System.Numerics.IComparisonOperators`3<class Z, class Z, bool>::op_LessThanOrEqual(!0, !1)
    ldarg.0
    callvirt instance int32 Z::get_Value()
    ldarg.1
    callvirt instance int32 Z::get_Value()
    cgt
    ldc.i4.0
    ceq
    ret
  }

  .method public hidebysig static specialname bool op_GreaterThanOrEqual(class Z a, class Z b) {
    .override method !2 class [System.Runtime]System.Numerics.IComparisonOperators`3<class Z, class Z, bool>::op_GreaterThanOrEqual(!0, !1)
    ldarg.0
    callvirt instance int32 Z::get_Value()
    ldarg.1
    callvirt instance int32 Z::get_Value()
    clt
    ldc.i4.0
    ceq
    ret
  }

  .method public hidebysig static specialname class Z op_LeftShift(class Z a, int32 count) {
    .override method !2 class [System.Runtime]System.Numerics.IShiftOperators`3<class Z, int32, class Z>::op_LeftShift(!0, !1)
    ldarg.0
    callvirt instance int32 Z::get_Value()
    ldarg.1
    ldc.i4.s 31
    and
    shl
    newobj instance void Z::.ctor(int32)
    ret
  }

  .method public hidebysig static specialname class Z op_RightShift(class Z a, int32 count) {
    .override method !2 class [System.Runtime]System.Numerics.IShiftOperators`3<class Z, int32, class Z>::op_RightShift(!0, !1)
    ldarg.0
    callvirt instance int32 Z::get_Value()
    ldarg.1
    ldc.i4.s 31
    and
    shr
    newobj instance void Z::.ctor(int32)
    ret
  }

  .method public hidebysig static specialname class Z op_UnsignedRightShift(class Z a, int32 count) {
    .override method !2 class [System.Runtime]System.Numerics.IShiftOperators`3<class Z, int32, class Z>::op_UnsignedRightShift(!0, !1)
    ldarg.0
    callvirt instance int32 Z::get_Value()
    ldarg.1
    ldc.i4.s 31
    and
    shr.un
    newobj instance void Z::.ctor(int32)
    ret
  }

  .method public hidebysig static specialname class Z op_UnaryPlus(class Z a) {
    .override method !1 class [System.Runtime]System.Numerics.IUnaryPlusOperators`2<class Z, class Z>::op_UnaryPlus(!0)
    ldarg.0
    callvirt instance int32 Z::get_Value()
    newobj instance void Z::.ctor(int32)
    ret
  }

  .method public hidebysig static specialname class Z op_UnaryNegation(class Z a) {
    .override method !1 class [System.Runtime]System.Numerics.IUnaryNegationOperators`2<class Z, class Z>::op_UnaryNegation(!0)
    ldarg.0
    callvirt instance int32 Z::get_Value()
    neg
    newobj instance void Z::.ctor(int32)
    ret
  }

  .method public hidebysig static specialname class Z op_OnesComplement(class Z a) {
    .override method !2 class [System.Runtime]System.Numerics.IBitwiseOperators`3<class Z, class Z, class Z>::op_OnesComplement(!0)
    ldarg.0
    callvirt instance int32 Z::get_Value()
    not
    newobj instance void Z::.ctor(int32)
    ret
  }

  .method public hidebysig static specialname class Z get_One() {
    .override method !0 class [System.Runtime]System.Numerics.INumberBase`1<class Z>::get_One()
    ldc.i4.1
    newobj instance void Z::.ctor(int32)
    ret
  }

  .method public hidebysig static specialname class Z get_Zero() {
    .override method !0 class [System.Runtime]System.Numerics.INumberBase`1<class Z>::get_Zero()
    ldc.i4.0
    newobj instance void Z::.ctor(int32)
    ret
  }

  .method public hidebysig static bool IsNaN(class Z a) {
    .override method bool class [System.Runtime]System.Numerics.INumberBase`1<class Z>::IsNaN(!0)
    ldc.i4.0
    ret
  }

  .method public hidebysig static bool IsZero(class Z a) {
    .override method bool class [System.Runtime]System.Numerics.INumberBase`1<class Z>::IsZero(!0)
    ldarg.0
    callvirt instance int32 Z::get_Value()
    ldc.i4.0
    ceq
    ret
  }

  .method public hidebysig static bool IsNegative(class Z a) {
    .override method bool class [System.Runtime]System.Numerics.INumberBase`1<class Z>::IsNegative(!0)
    ldarg.0
    callvirt instance int32 Z::get_Value()
    ldc.i4.0
    clt
    ret
  }

  .method public hidebysig static class Z Log2(class Z a) {
    .override method !0 class [System.Runtime]System.Numerics.IBinaryNumber`1<class Z>::Log2(!0)
    ldarg.0
    callvirt instance int32 Z::get_Value()
    call int32 [System.Runtime]System.Int32::Log2(int32)
    newobj instance void Z::.ctor(int32)
    ret
  }

  .method public hidebysig newslot virtual final instance int32 GetByteCount() {
    ldc.i4.4
    ret
  }

  .method public hidebysig virtual instance string ToString() {
    .maxstack 2
    .locals init ([0] int32)
    ldstr "z"
    ldarg.0
    call instance int32 Z::get_Value()
    stloc.0
    ldloca.s 0
    call instance string [System.Runtime]System.Int32::ToString()
    call string [System.Runtime]System.String::Concat(string, string)
    ret
  }

  .method public hidebysig static bool TryConvertFromChecked<(class [System.Runtime]System.Numerics.INumberBase`1<!!0>) U>(!!0 'value', [out] class Z& result) {
    .override method bool class [System.Runtime]System.Numerics.INumberBase`1<class Z>::TryConvertFromChecked<[1]>(!!0, !0&)
    ldarg.0
    call int32 [System.Runtime]System.Int32::CreateChecked<!!0>(!!0)
    newobj instance void Z::.ctor(int32)
    ldarg.1
    call bool Z::Give<class Z>(!!0, !!0&)
    ret
  }

  .method public hidebysig static bool TryConvertToSaturating<(class [System.Runtime]System.Numerics.INumberBase`1<!!0>) U>(class Z 'value', [out] !!0& result) {
    .override method bool class [System.Runtime]System.Numerics.INumberBase`1<class Z>::TryConvertToSaturating<[1]>(!0, !!0&)
    ldarg.0
    callvirt instance int32 Z::get_Value()
    constrained. !!0
    call !0 class [System.Runtime]System.Numerics.INumberBase`1<!!0>::CreateSaturating<int32>(!!0)
    ldarg.1
    call bool Z::Give<!!0>(!!0, !!0&)
    ret
  }

  .method private hidebysig static bool Give<U>(!!0 'value', [out] !!0& result) {
    ldarg.1
    ldarg.0
    stobj !!0
    ldc.i4.1
    ret
  }

  .method private hidebysig static bool Decline<U>([out] !!0& result) {
    .maxstack 2
    .locals init ([0] !!0)
    ldloca.s 0
    initobj !!0
    ldloc.0
    ldarg.0
    call bool Z::Give<!!0>(!!0, !!0&)
    ldc.i4.0
    ceq
    ret
  }

  .method private hidebysig static bool 'System.Numerics.INumberBase<Z>.TryConvertFromSaturating'<(class [System.Runtime]System.Numerics.INumberBase`1<!!0>) U>(!!0 'value', [out] class Z& result) {
    .override method bool class [System.Runtime]System.Numerics.INumberBase`1<class Z>::TryConvertFromSaturating<[1]>(!!0, !0&)
    ldarg.1
    call bool Z::Decline<class Z>(!!0&)
    ret
  }

  .method private hidebysig static bool 'System.Numerics.INumberBase<Z>.TryConvertFromTruncating'<(class [System.Runtime]System.Numerics.INumberBase`1<!!0>) U>(!!0 'value', [out] class Z& result) {
    .override method bool class [System.Runtime]System.Numerics.INumberBase`1<class Z>::TryConvertFromTruncating<[1]>(!!0, !0&)
    ldarg.1
    call bool Z::Decline<class Z>(!!0&)
    ret
  }

  .method private hidebysig static bool 'System.Numerics.INumberBase<Z>.TryConvertToChecked'<(class [System.Runtime]System.Numerics.INumberBase`1<!!0>) U>(class Z 'value', [out] !!0& result) {
    .override method bool class [System.Runtime]System.Numerics.INumberBase`1<class Z>::TryConvertToChecked<[1]>(!0, !!0&)
    ldarg.1
    call bool Z::Decline<!!0>(!!0&)
    ret
  }

  .method private hidebysig static bool 'System.Numerics.INumberBase<Z>.TryConvertToTruncating'<(class [System.Runtime]System.Numerics.INumberBase`1<!!0>) U>(class Z 'value', [out] !!0& result) {
    .override method bool class [System.Runtime]System.Numerics.INumberBase`1<class Z>::TryConvertToTruncating<[1]>(!0, !!0&)
    ldarg.1
    call bool Z::Decline<!!0>(!!0&)
    ret
  }

  .method public hidebysig static specialname class Z op_Increment(class Z a) {
    .override method !0 class [System.Runtime]System.Numerics.IIncrementOperators`1<class Z>::op_Increment(!0)
    ldnull
    throw
  }

  .method public hidebysig static specialname class Z op_Decrement(class Z a) {
    .override method !0 class [System.Runtime]System.Numerics.IDecrementOperators`1<class Z>::op_Decrement(!0)
    ldnull
    throw
  }

  .method public hidebysig static specialname int32 get_Radix() {
    .override method int32 class [System.Runtime]System.Numerics.INumberBase`1<class Z>::get_Radix()
    ldnull
    throw
  }

  .method public hidebysig static specialname class Z get_AdditiveIdentity() {
    .override method !1 class [System.Runtime]System.Numerics.IAdditiveIdentity`2<class Z, class Z>::get_AdditiveIdentity()
    ldnull
    throw
  }

  .method public hidebysig static specialname class Z get_MultiplicativeIdentity() {
    .override method !1 class [System.Runtime]System.Numerics.IMultiplicativeIdentity`2<class Z, class Z>::get_MultiplicativeIdentity()
    ldnull
    throw
  }

  .method public hidebysig static bool IsCanonical(class Z a) {
    .override method bool class [System.Runtime]System.Numerics.INumberBase`1<class Z>::IsCanonical(!0)
    ldnull
    throw
  }

  .method public hidebysig static bool IsComplexNumber(class Z a) {
    .override method bool class [System.Runtime]System.Numerics.INumberBase`1<class Z>::IsComplexNumber(!0)
    ldnull
    throw
  }

  .method public hidebysig static bool IsEvenInteger(class Z a) {
    .override method bool class [System.Runtime]System.Numerics.INumberBase`1<class Z>::IsEvenInteger(!0)
    ldnull
    throw
  }

  .method public hidebysig static bool IsFinite(class Z a) {
    .override method bool class [System.Runtime]System.Numerics.INumberBase`1<class Z>::IsFinite(!0)
    ldnull
    throw
  }

  .method public hidebysig static bool IsImaginaryNumber(class Z a) {
    .override method bool class [System.Runtime]System.Numerics.INumberBase`1<class Z>::IsImaginaryNumber(!0)
    ldnull
    throw
  }

  .method public hidebysig static bool IsInfinity(class Z a) {
    .override method bool class [System.Runtime]System.Numerics.INumberBase`1<class Z>::IsInfinity(!0)
    ldnull
    throw
  }

  .method public hidebysig static bool IsInteger(class Z a) {
    .override method bool class [System.Runtime]System.Numerics.INumberBase`1<class Z>::IsInteger(!0)
    ldnull
    throw
  }

  .method public hidebysig static bool IsNegativeInfinity(class Z a) {
    .override method bool class [System.Runtime]System.Numerics.INumberBase`1<class Z>::IsNegativeInfinity(!0)
    ldnull
    throw
  }

  .method public hidebysig static bool IsNormal(class Z a) {
    .override method bool class [System.Runtime]System.Numerics.INumberBase`1<class Z>::IsNormal(!0)
    ldnull
    throw
  }

  .method public hidebysig static bool IsOddInteger(class Z a) {
    .override method bool class [System.Runtime]System.Numerics.INumberBase`1<class Z>::IsOddInteger(!0)
    ldnull
    throw
  }

  .method public hidebysig static bool IsPositive(class Z a) {
    .override method bool class [System.Runtime]System.Numerics.INumberBase`1<class Z>::IsPositive(!0)
    ldnull
    throw
  }

  .method public hidebysig static bool IsPositiveInfinity(class Z a) {
    .override method bool class [System.Runtime]System.Numerics.INumberBase`1<class Z>::IsPositiveInfinity(!0)
    ldnull
    throw
  }

  .method public hidebysig static bool IsPow2(class Z a) {
    .override method bool class [System.Runtime]System.Numerics.IBinaryNumber`1<class Z>::IsPow2(!0)
    ldnull
    throw
  }

  .method public hidebysig static bool IsRealNumber(class Z a) {
    .override method bool class [System.Runtime]System.Numerics.INumberBase`1<class Z>::IsRealNumber(!0)
    ldnull
    throw
  }

  .method public hidebysig static bool IsSubnormal(class Z a) {
    .override method bool class [System.Runtime]System.Numerics.INumberBase`1<class Z>::IsSubnormal(!0)
    ldnull
    throw
  }

  .method public hidebysig static class Z Abs(class Z a) {
    .override method !0 class [System.Runtime]System.Numerics.INumberBase`1<class Z>::Abs(!0)
    ldnull
    throw
  }

  .method public hidebysig static class Z PopCount(class Z a) {
    .override method !0 class [System.Runtime]System.Numerics.IBinaryInteger`1<class Z>::PopCount(!0)
    ldnull
    throw
  }

  .method public hidebysig static class Z TrailingZeroCount(class Z a) {
    .override method !0 class [System.Runtime]System.Numerics.IBinaryInteger`1<class Z>::TrailingZeroCount(!0)
    ldnull
    throw
  }

  .method public hidebysig static class Z MaxMagnitude(class Z a, class Z b) {
    .override method !0 class [System.Runtime]System.Numerics.INumberBase`1<class Z>::MaxMagnitude(!0, !0)
    ldnull
    throw
  }

  .method public hidebysig static class Z MaxMagnitudeNumber(class Z a, class Z b) {
    .override method !0 class [System.Runtime]System.Numerics.INumberBase`1<class Z>::MaxMagnitudeNumber(!0, !0)
    ldnull
    throw
  }

  .method public hidebysig static class Z MinMagnitude(class Z a, class Z b) {
    .override method !0 class [System.Runtime]System.Numerics.INumberBase`1<class Z>::MinMagnitude(!0, !0)
    ldnull
    throw
  }

  .method public hidebysig static class Z MinMagnitudeNumber(class Z a, class Z b) {
    .override method !0 class [System.Runtime]System.Numerics.INumberBase`1<class Z>::MinMagnitudeNumber(!0, !0)
    ldnull
    throw
  }

  .method public hidebysig static class Z Parse(string s, valuetype [System.Runtime]System.Globalization.NumberStyles n, class [System.Runtime]System.IFormatProvider p) {
    .override method !0 class [System.Runtime]System.Numerics.INumberBase`1<class Z>::Parse(string, valuetype [System.Runtime]System.Globalization.NumberStyles, class [System.Runtime]System.IFormatProvider)
    ldnull
    throw
  }

  .method public hidebysig static class Z Parse(string s, class [System.Runtime]System.IFormatProvider p) {
    .override method !0 class [System.Runtime]System.IParsable`1<class Z>::Parse(string, class [System.Runtime]System.IFormatProvider)
    ldnull
    throw
  }

  .method public hidebysig static bool TryParse(string s, valuetype [System.Runtime]System.Globalization.NumberStyles n, class [System.Runtime]System.IFormatProvider p, [out] class Z& z) {
    .override method bool class [System.Runtime]System.Numerics.INumberBase`1<class Z>::TryParse(string, valuetype [System.Runtime]System.Globalization.NumberStyles, class [System.Runtime]System.IFormatProvider, !0&)
    ldnull
    throw
  }

  .method public hidebysig static bool TryParse(string s, class [System.Runtime]System.IFormatProvider p, [out] class Z& z) {
    .override method bool class [System.Runtime]System.IParsable`1<class Z>::TryParse(string, class [System.Runtime]System.IFormatProvider, !0&)
    ldnull
    throw
  }

  .method public hidebysig static class Z Parse(valuetype [System.Runtime]System.ReadOnlySpan`1<char> s, valuetype [System.Runtime]System.Globalization.NumberStyles n, class [System.Runtime]System.IFormatProvider p) {
    .override method !0 class [System.Runtime]System.Numerics.INumberBase`1<class Z>::Parse(valuetype [System.Runtime]System.ReadOnlySpan`1<char>, valuetype [System.Runtime]System.Globalization.NumberStyles, class [System.Runtime]System.IFormatProvider)
    ldnull
    throw
  }

  .method public hidebysig static class Z Parse(valuetype [System.Runtime]System.ReadOnlySpan`1<char> s, class [System.Runtime]System.IFormatProvider p) {
    .override method !0 class [System.Runtime]System.ISpanParsable`1<class Z>::Parse(valuetype [System.Runtime]System.ReadOnlySpan`1<char>, class [System.Runtime]System.IFormatProvider)
    ldnull
    throw
  }

  .method public hidebysig static bool TryParse(valuetype [System.Runtime]System.ReadOnlySpan`1<char> s, valuetype [System.Runtime]System.Globalization.NumberStyles n, class [System.Runtime]System.IFormatProvider p, [out] class Z& z) {
    .override method bool class [System.Runtime]System.Numerics.INumberBase`1<class Z>::TryParse(valuetype [System.Runtime]System.ReadOnlySpan`1<char>, valuetype [System.Runtime]System.Globalization.NumberStyles, class [System.Runtime]System.IFormatProvider, !0&)
    ldnull
    throw
  }

  .method public hidebysig static bool TryParse(valuetype [System.Runtime]System.ReadOnlySpan`1<char> s, class [System.Runtime]System.IFormatProvider p, [out] class Z& z) {
    .override method bool class [System.Runtime]System.ISpanParsable`1<class Z>::TryParse(valuetype [System.Runtime]System.ReadOnlySpan`1<char>, class [System.Runtime]System.IFormatProvider, !0&)
    ldnull
    throw
  }

  .method public hidebysig static bool TryReadBigEndian(valuetype [System.Runtime]System.ReadOnlySpan`1<uint8> s, bool isUnsigned, [out] class Z& z) {
    .override method bool class [System.Runtime]System.Numerics.IBinaryInteger`1<class Z>::TryReadBigEndian(valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>, bool, !0&)
    ldnull
    throw
  }

  .method public hidebysig newslot virtual final instance bool TryWriteBigEndian(valuetype [System.Runtime]System.Span`1<uint8> s, [out] int32& count) {
    ldnull
    throw
  }

  .method public hidebysig static bool TryReadLittleEndian(valuetype [System.Runtime]System.ReadOnlySpan`1<uint8> s, bool isUnsigned, [out] class Z& z) {
    .override method bool class [System.Runtime]System.Numerics.IBinaryInteger`1<class Z>::TryReadLittleEndian(valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>, bool, !0&)
    ldnull
    throw
  }

  .method public hidebysig newslot virtual final instance bool TryWriteLittleEndian(valuetype [System.Runtime]System.Span`1<uint8> s, [out] int32& count) {
    ldnull
    throw
  }

  .method public hidebysig newslot virtual final instance int32 GetShortestBitLength() {
    ldnull
    throw
  }

  .method public hidebysig newslot virtual final instance int32 CompareTo(object other) {
    ldnull
    throw
  }

  .method public hidebysig newslot virtual final instance int32 CompareTo(class Z other) {
    ldnull
    throw
  }

  .method public hidebysig newslot virtual final instance string ToString(string format, class [System.Runtime]System.IFormatProvider p) {
    ldnull
    throw
  }

  .method public hidebysig newslot virtual final instance bool TryFormat(valuetype [System.Runtime]System.Span`1<char> s, [out] int32& count, valuetype [System.Runtime]System.ReadOnlySpan`1<char> format, class [System.Runtime]System.IFormatProvider p) {
    ldnull
    throw
  }

  .method family hidebysig newslot virtual instance bool PrintMembers(class [System.Runtime]System.Text.StringBuilder builder) {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = (01 00 01 00 00)
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .maxstack 2
    .locals init ([0] int32)
    call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::EnsureSufficientExecutionStack()
    ldarg.1
    ldstr "Value = "
    callvirt instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    pop
    ldarg.1
    ldarg.0
    call instance int32 Z::get_Value()
    stloc.0
    ldloca.s 0
    constrained. [System.Runtime]System.Int32
    callvirt instance string [System.Runtime]System.Object::ToString()
    callvirt instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    pop
    ldc.i4.1
    ret
  }

  .method public hidebysig static specialname bool op_Inequality(class Z left, class Z right) {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = (01 00 02 00 00)
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .override method !2 class [System.Runtime]System.Numerics.IEqualityOperators`3<class Z, class Z, bool>::op_Inequality(!0, !1)
    ldarg.0
    ldarg.1
    call bool Z::op_Equality(class Z, class Z)
    ldc.i4.0
    ceq
    ret
  }

  .method public hidebysig static specialname bool op_Equality(class Z left, class Z right) {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = (01 00 02 00 00)
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .override method !2 class [System.Runtime]System.Numerics.IEqualityOperators`3<class Z, class Z, bool>::op_Equality(!0, !1)
    ldarg.0
    ldarg.1
    beq.s IL_0011
    ldarg.0
    brfalse.s IL_000f
    ldarg.0
    ldarg.1
    callvirt instance bool Z::Equals(class Z)
    ret
  IL_000f:
    ldc.i4.0
    ret
  IL_0011:
    ldc.i4.1
    ret
  }

  .method public hidebysig virtual instance int32 GetHashCode() {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    call class [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> class [System.Collections]System.Collections.Generic.EqualityComparer`1<class [System.Runtime]System.Type>::get_Default()
    ldarg.0
    callvirt instance class [System.Runtime]System.Type Z::get_EqualityContract()
    callvirt instance int32 class [System.Collections]System.Collections.Generic.EqualityComparer`1<class [System.Runtime]System.Type>::GetHashCode(!0)
    ldc.i4 -1521134295
    mul
    call class [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> class [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    ldarg.0
    ldfld int32 Z::'<Value>k__BackingField'
    callvirt instance int32 class [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::GetHashCode(!0)
    add
    ret
  }

  .method public hidebysig virtual instance bool Equals(object obj) {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = (01 00 02 00 00)
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    ldarg.0
    ldarg.1
    isinst Z
    callvirt instance bool Z::Equals(class Z)
    ret
  }

  .method public hidebysig newslot virtual instance bool Equals(class Z other) {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = (01 00 02 00 00)
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    ldarg.0
    ldarg.1
    beq.s IL_0033
    ldarg.1
    brfalse.s IL_0031
    ldarg.0
    callvirt instance class [System.Runtime]System.Type Z::get_EqualityContract()
    ldarg.1
    callvirt instance class [System.Runtime]System.Type Z::get_EqualityContract()
    call bool [System.Runtime]System.Type::op_Equality(class [System.Runtime]System.Type, class [System.Runtime]System.Type)
    brfalse.s IL_0031
    call class [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> class [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    ldarg.0
    ldfld int32 Z::'<Value>k__BackingField'
    ldarg.1
    ldfld int32 Z::'<Value>k__BackingField'
    callvirt instance bool class [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::Equals(!0, !0)
    ret
  IL_0031:
    ldc.i4.0
    ret
  IL_0033:
    ldc.i4.1
    ret
  }

  .method public hidebysig newslot virtual instance class Z '<Clone>$'() {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = (01 00 01 00 00)
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    ldarg.0
    newobj instance void Z::.ctor(class Z)
    ret
  }

  .method family hidebysig specialname rtspecialname instance void .ctor(class Z original) {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = (01 00 01 00 00)
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ldarg.0
    ldarg.1
    ldfld int32 Z::'<Value>k__BackingField'
    stfld int32 Z::'<Value>k__BackingField'
    ret
  }

  .method public hidebysig instance void Deconstruct([out] int32& Value) {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    ldarg.1
    ldarg.0
    call instance int32 Z::get_Value()
    stind.i4
    ret
  }

  .property instance class [System.Runtime]System.Type EqualityContract() {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = (01 00 01 00 00)
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .get instance class [System.Runtime]System.Type Z::get_EqualityContract()
  }

  .property instance int32 Value() {
    .get instance int32 Z::get_Value()
    .set instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Z::set_Value(int32)
  }

  .property class Z One() {
    .get class Z Z::get_One()
  }

  .property class Z Zero() {
    .get class Z Z::get_Zero()
  }

  .property int32 Radix() {
    .get int32 Z::get_Radix()
  }

  .property class Z AdditiveIdentity() {
    .get class Z Z::get_AdditiveIdentity()
  }

  .property class Z MultiplicativeIdentity() {
    .get class Z Z::get_MultiplicativeIdentity()
  }
}

.class abstract sealed beforefieldinit Program extends [System.Runtime]System.Object {
  .method private hidebysig static void Use<(class [System.Runtime]System.Numerics.IBinaryInteger`1<!!0>) T>(!!0 a, !!0 b) {
    .maxstack 5
    .locals init ([0] valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray16`1<object>)
    ldstr " "
    ldloca.s 0
    initobj valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray16`1<object>
    ldloca.s 0
    ldc.i4.0
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray16`1<object>, object>(!!0&, int32)
    ldarg.0
    ldarg.1
    constrained. !!0
    call !0 class [System.Runtime]System.Numerics.INumber`1<!!0>::Max(!0, !0)
    box !!0
    stind.ref
    ldloca.s 0
    ldc.i4.1
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray16`1<object>, object>(!!0&, int32)
    ldarg.0
    ldarg.1
    constrained. !!0
    call !0 class [System.Runtime]System.Numerics.INumber`1<!!0>::Min(!0, !0)
    box !!0
    stind.ref
    ldloca.s 0
    ldc.i4.2
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray16`1<object>, object>(!!0&, int32)
    ldarg.0
    ldarg.1
    constrained. !!0
    call !0 class [System.Runtime]System.Numerics.INumber`1<!!0>::MaxNumber(!0, !0)
    box !!0
    stind.ref
    ldloca.s 0
    ldc.i4.3
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray16`1<object>, object>(!!0&, int32)
    ldarg.0
    ldarg.1
    constrained. !!0
    call !0 class [System.Runtime]System.Numerics.INumber`1<!!0>::MinNative(!0, !0)
    box !!0
    stind.ref
    ldloca.s 0
    ldc.i4.4
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray16`1<object>, object>(!!0&, int32)
    ldarg.0
    ldarg.1
    ldarg.1
    constrained. !!0
    call !0 class [System.Runtime]System.Numerics.INumber`1<!!0>::Clamp(!0, !0, !0)
    box !!0
    stind.ref
    ldloca.s 0
    ldc.i4.5
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray16`1<object>, object>(!!0&, int32)
    ldarg.0
    ldarg.1
    constrained. !!0
    call !1 class [System.Runtime]System.Numerics.IUnaryNegationOperators`2<!!0, !!0>::op_UnaryNegation(!0)
    constrained. !!0
    call !0 class [System.Runtime]System.Numerics.INumber`1<!!0>::CopySign(!0, !0)
    box !!0
    stind.ref
    ldloca.s 0
    ldc.i4.6
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray16`1<object>, object>(!!0&, int32)
    ldarg.0
    constrained. !!0
    call int32 class [System.Runtime]System.Numerics.INumber`1<!!0>::Sign(!0)
    box [System.Runtime]System.Int32
    stind.ref
    ldloca.s 0
    ldc.i4.7
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray16`1<object>, object>(!!0&, int32)
    ldarg.0
    ldarg.1
    constrained. !!0
    call valuetype [System.Runtime]System.ValueTuple`2<!0, !0> class [System.Runtime]System.Numerics.IBinaryInteger`1<!!0>::DivRem(!0, !0)
    box valuetype [System.Runtime]System.ValueTuple`2<!!0, !!0>
    stind.ref
    ldloca.s 0
    ldc.i4.8
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray16`1<object>, object>(!!0&, int32)
    ldarg.0
    ldc.i4.s 30
    constrained. !!0
    call !0 class [System.Runtime]System.Numerics.IBinaryInteger`1<!!0>::RotateLeft(!0, int32)
    box !!0
    stind.ref
    ldloca.s 0
    ldc.i4.s 9
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray16`1<object>, object>(!!0&, int32)
    ldarg.0
    ldc.i4.2
    constrained. !!0
    call !0 class [System.Runtime]System.Numerics.IBinaryInteger`1<!!0>::RotateRight(!0, int32)
    box !!0
    stind.ref
    ldloca.s 0
    ldc.i4.s 10
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray16`1<object>, object>(!!0&, int32)
    ldarg.0
    constrained. !!0
    call !0 class [System.Runtime]System.Numerics.IBinaryInteger`1<!!0>::LeadingZeroCount(!0)
    box !!0
    stind.ref
    ldloca.s 0
    ldc.i4.s 11
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray16`1<object>, object>(!!0&, int32)
    constrained. !!0
    call !0 class [System.Runtime]System.Numerics.IBinaryNumber`1<!!0>::get_AllBitsSet()
    box !!0
    stind.ref
    ldloca.s 0
    ldc.i4.s 12
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray16`1<object>, object>(!!0&, int32)
    ldarg.0
    ldarg.1
    constrained. !!0
    call !2 class [System.Runtime]System.Numerics.IAdditionOperators`3<!!0, !!0, !!0>::op_CheckedAddition(!0, !1)
    box !!0
    stind.ref
    ldloca.s 0
    ldc.i4.s 13
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray16`1<object>, object>(!!0&, int32)
    ldarg.0
    ldarg.1
    ldarg.0
    constrained. !!0
    call !0 class [System.Runtime]System.Numerics.INumberBase`1<!!0>::MultiplyAddEstimate(!0, !0, !0)
    box !!0
    stind.ref
    ldloca.s 0
    ldc.i4.s 14
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray16`1<object>, object>(!!0&, int32)
    ldc.r8 5.5
    constrained. !!0
    call !0 class [System.Runtime]System.Numerics.INumberBase`1<!!0>::CreateChecked<float64>(!!0)
    box !!0
    stind.ref
    ldloca.s 0
    ldc.i4.s 15
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray16`1<object>, object>(!!0&, int32)
    ldarg.0
    constrained. !!0
    call !1 class [System.Runtime]System.Numerics.IUnaryNegationOperators`2<!!0, !!0>::op_UnaryNegation(!0)
    call uint8 [System.Runtime]System.Byte::CreateSaturating<!!0>(!!0)
    box [System.Runtime]System.Byte
    stind.ref
    ldloca.s 0
    ldc.i4.s 16
    call valuetype [System.Runtime]System.ReadOnlySpan`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsReadOnlySpan<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray16`1<object>, object>(!!0&, int32)
    call string [System.Runtime]System.String::Join(string, valuetype [System.Runtime]System.ReadOnlySpan`1<object>)
    call void [System.Console]System.Console::WriteLine(string)
    .try {
      ldarg.0
      call int64 [System.Runtime]System.Int64::CreateTruncating<!!0>(!!0)
      call void [System.Console]System.Console::WriteLine(int64)
      leave.s IL_0206
    } catch [System.Runtime]System.NotSupportedException {
      pop
      ldstr "neither type converts"
      call void [System.Console]System.Console::WriteLine(string)
      leave.s IL_0206
    }
  IL_0206:
    ret
  }

  .method private hidebysig static void Main() {
    .entrypoint
    ldc.i4.s 23
    newobj instance void Z::.ctor(int32)
    ldc.i4.4
    newobj instance void Z::.ctor(int32)
    call void Program::Use<class Z>(!!0, !!0)
    ldc.i4.s 23
    ldc.i4.4
    call void Program::Use<int32>(!!0, !!0)
    ret
  }
}

.class sealed '<PrivateImplementationDetails>' extends [System.Runtime]System.Object {
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)

  .method assembly hidebysig static valuetype [System.Runtime]System.ReadOnlySpan`1<!!1> InlineArrayAsReadOnlySpan<TBuffer, TElement>([in] !!0& buffer, int32 length) {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = (01 00 00 00)
    ldarg.0
    call !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsRef<!!0>(!!0&)
    call !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<!!0, !!1>(!!0&)
    ldarg.1
    call valuetype [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::CreateReadOnlySpan<!!1>(!!0&, int32)
    ret
  }

  .method assembly hidebysig static !!1& InlineArrayElementRef<TBuffer, TElement>(!!0& buffer, int32 index) {
    ldarg.0
    call !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<!!0, !!1>(!!0&)
    ldarg.1
    call !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<!!1>(!!0&, int32)
    ret
  }
}
