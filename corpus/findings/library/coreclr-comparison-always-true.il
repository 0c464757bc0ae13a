// known bug: coreclr-comparison-always-true
// symptom: A comparison whose mode is always true or always false fails a `noway_assert`.
// section: None
// wrong on: coreclr 2.1.30 10.0.12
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
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>)
    ldloc.0
    ldloc.0
    ldc.i4.s 31
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx::Compare(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.X86.FloatComparisonMode)
    pop
    ret
  }
}
