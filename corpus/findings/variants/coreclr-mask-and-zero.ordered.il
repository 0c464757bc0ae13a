// known bug: coreclr-mask-and-zero
// variant: The other mask comes from `CompareOrdered`.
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
    .maxstack 10
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>,
        [1] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>::get_AllBitsSet()
    ldloc.1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::LessThanOrEqual<float32>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>)
    ldloc.1
    ldc.r4 0.0
    ldc.r4 (FF FF FF FF) /* -nan */
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::Create(float32, float32, float32, float32, float32, float32, float32, float32)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512F/VL::CompareOrdered(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::AndNot<float32>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>)
    stloc.0
    ldloca.s 0
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
