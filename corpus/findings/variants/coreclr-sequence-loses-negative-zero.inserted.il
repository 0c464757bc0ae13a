// known bug: coreclr-sequence-loses-negative-zero
// variant: The sequence is inserted in a wider vector.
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float64>,
        [1] int32)
    ldc.i4.2
    stloc.1
    ldc.r8 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::Create(float64)
    ldloc.1
    ldc.i4.s -2
    add
    conv.r8
    ldc.r8 -1.0
    mul
    ldc.r8 (00 00 00 00 00 00 00 80) /* -0 */
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::CreateSequence<float64>(!!0, !!0)
    ldc.i4.1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float64> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512F::InsertVector256(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float64>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float64>, uint8)
    stloc.0
    ldloca.s 0
    ldc.i4.s 32
    add
    ldind.r8
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
