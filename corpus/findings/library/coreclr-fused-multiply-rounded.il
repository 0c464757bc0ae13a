// known bug: coreclr-fused-multiply-rounded
// symptom: A fused multiplication with a rounding mode fails a `noway_assert`.
// section: None
// wrong on: coreclr 10.0.12
// needs: avx512vl
// rarer without: embedded-rounding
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
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64> Program::M1()
    pop
    ret
  }

  .method public hidebysig static valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64> M1() noinlining {
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>,
        [1] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>)
    ldloc.0
    ldloc.0
    ldloc.1
    ldc.i4.8
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512F::FusedMultiplyAddScalar(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.X86.FloatRoundingMode)
    ret
  }
}
