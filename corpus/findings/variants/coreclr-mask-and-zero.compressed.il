// known bug: coreclr-mask-and-zero
// variant: The mask goes to Compress.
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
    .maxstack 18
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32>)
    ldc.r4 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::Create(float32)
    ldc.r4 (00 00 80 7F) /* inf */
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::Create<float32>(!!0)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::IsInteger<float32>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0>)
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 1.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::Create(float32, float32, float32, float32, float32, float32, float32, float32, float32, float32, float32, float32, float32, float32, float32, float32)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512F::Compress(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32>)
    stloc.0
    ldloca.s 0
    ldc.i4.s 44
    add
    ldind.r4
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
