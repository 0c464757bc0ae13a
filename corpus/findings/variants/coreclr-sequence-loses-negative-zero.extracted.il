// known bug: coreclr-sequence-loses-negative-zero
// variant: Part of the sequence is extracted, without optimisation.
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>,
        [1] int32)
    ldloc.1
    conv.r4
    ldc.r4 (00 00 00 80) /* -0 */
    mul
    ldc.r4 (00 00 00 80) /* -0 */
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::CreateSequence<float32>(!!0, !!0)
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512F::ExtractVector128(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32>, uint8)
    stloc.0
    ldloca.s 0
    ldind.r4
    conv.r8
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
