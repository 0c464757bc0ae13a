// known bug: coreclr-broadcast-of-zeroed-local
// variant: Half of the result is blended.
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
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float64>,
        [1] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float64>)
    ldc.r8 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::Create(float64)
    ldloca.s 1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float64> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512F::BroadcastVector256ToVector512(float64*)
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float64> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512F::ExtractVector256(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float64>, uint8)
    ldc.r8 0.0
    ldc.r8 0.0
    ldc.r8 1.0
    ldc.r8 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::Create(float64, float64, float64, float64)
    ldc.r8 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::Create(float64)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::GreaterThan<float64>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float64> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512F/VL::BlendVariable(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float64>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float64>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float64>)
    stloc.0
    ldloca.s 0
    ldc.i4.s 16
    add
    ldind.r8
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
