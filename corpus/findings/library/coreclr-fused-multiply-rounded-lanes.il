// known bug: coreclr-fused-multiply-rounded-lanes
// symptom: A scalar fused multiplication with a rounding mode takes its upper lanes from the wrong operand.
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
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>,
        [1] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>)
    ldloc.1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32> Program::M1(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>)
    stloc.0
    ldloca.s 0
    ldc.i4.4
    add
    ldind.r4
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method public hidebysig static valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32> M1(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>) noinlining {
    ldc.r4 0.0
    ldc.r4 1.0
    ldc.r4 0.0
    ldc.r4 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(float32, float32, float32, float32)
    ldarg.0
    ldc.r4 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(float32)
    ldc.i4.s 10
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512F::FusedMultiplySubtractNegatedScalar(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.X86.FloatRoundingMode)
    ret
  }
}
