// known bug: coreclr-fused-multiply-spilled
// variant: An operand is an exclusive or.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract T1 extends [mscorlib]System.Object {
  .field public uint64 f1
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>)
    ldloc.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32> Program::M2(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>)
    pop
    ret
  }

  .method public hidebysig static valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32> M1() noinlining nooptimization {
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>)
    ldloc.0
    ret
  }

  .method public hidebysig static valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32> M2(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>) noinlining {
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>)
    ldc.r4 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::Create(float32)
    ldnull
    ldfld uint64 T1::f1
    conv.i4
    ldc.r4 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::WithElement<float32>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>, int32, !!0)
    stloc.0
    ldloc.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32> Program::M1()
    ldarg.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>::op_ExclusiveOr(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!0>)
    ldloc.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Fma::MultiplySubtract(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>)
    ret
  }
}
