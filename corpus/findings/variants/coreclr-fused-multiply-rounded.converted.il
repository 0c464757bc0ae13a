// known bug: coreclr-fused-multiply-rounded
// variant: The result is converted to integers.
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
    call int64 Program::M1()
    pop
    ret
  }

  .method public hidebysig static int64 M1() {
    ldc.r8 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(float64)
    ldc.r8 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(float64)
    ldc.r8 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(float64)
    ldc.i4.8
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512F::FusedMultiplySubtractNegatedScalar(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.X86.FloatRoundingMode)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::ConvertToUInt64(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>)
    call uint64 [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Sse2/X64::ConvertToUInt64(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint64>)
    ret
  }
}
