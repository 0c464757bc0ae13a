// known bug: coreclr-lane-index-before-vector
// variant: The result becomes the lower half of another vector.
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>,
        [1] int32)
    ldc.i4.1
    stloc.1
    ldc.r4 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::Create(float32)
    ldc.r4 0.0
    ldloca.s 1
    call float32 Program::M1(int32&)
    ldc.r4 0.0
    ldc.r4 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(float32, float32, float32, float32)
    ldloc.1
    ldc.i4.1
    and
    ldc.r4 1.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::WithElement<float32>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>, int32, !!0)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::WithLower<float32>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>)
    stloc.0
    ldloca.s 0
    ldc.i4.0
    add
    ldind.r4
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method public hidebysig static float32 M1(int32&) noinlining nooptimization {
    ldarg.0
    ldc.i4.0
    stind.i4
    ldc.r4 0.0
    ret
  }
}
