// known bug: coreclr-minimum-loses-sign-of-zero
// variant: It is `MinNumber` of vectors.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float64>,
        [1] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float64>)
    ldc.r8 0.0
    ldc.r8 0.0
    ldc.r8 0.0
    ldc.r8 (00 00 00 00 00 00 00 80) /* -0 */
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::Create(float64, float64, float64, float64)
    stloc.1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float64>::get_Zero()
    ldloc.1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::MinNumber<float64>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>)
    stloc.0
    ldloca.s 0
    ldc.i4.s 24
    add
    ldind.r8
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
