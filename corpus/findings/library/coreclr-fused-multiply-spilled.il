// known bug: coreclr-fused-multiply-spilled
// symptom: A fused multiplication whose result lives across a call fails a `noway_assert`.
// section: None
// wrong on: coreclr 8.0.0
// fixed in: 10.0.12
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
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32> Program::M2(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>)
    pop
    ret
  }

  .method public hidebysig static void M1() noinlining nooptimization {
    ret
  }

  .method public hidebysig static valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32> M2(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>) noinlining {
    ldarg.0
    ldc.r4 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::Create(float32)
    ldarg.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Fma::MultiplyAddNegated(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>)
    call void Program::M1()
    ret
  }
}
