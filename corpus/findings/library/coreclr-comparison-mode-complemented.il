// known bug: coreclr-comparison-mode-complemented
// symptom: The complement of a comparison with a mode becomes a comparison with the wrong mode.
// section: None
// wrong on: coreclr 10.0.12
// needs: avx512vl
// rarer without: comparison-modes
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
        [1] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float64>)
    ldc.r8 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::Create(float64)
    ldloc.1
    ldc.i4.s 28
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float64> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512F::Compare(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float64>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float64>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.X86.FloatComparisonMode)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float64>::op_OnesComplement(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!0>)
    stloc.0
    ldloca.s 0
    ldind.r8
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
