// known bug: coreclr-fused-multiply-spilled
// variant: A lane of the result is replaced.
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32>)
    ldloc.0
    call void Program::M1(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32>)
    ret
  }

  .method public hidebysig static void M1(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32>) noinlining {
    ldarg.0
    ldarg.0
    ldarg.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512F::FusedMultiplyAdd(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32>)
    ldnull
    unbox int32
    ldind.i4
    ldc.r4 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::WithElement<float32>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0>, int32, !!0)
    pop
    ret
  }
}
