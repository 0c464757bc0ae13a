// known bug: coreclr-shifted-minimum-unchecked
// variant: The index is that of a lane.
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
    ldc.i4.m1
    call void Program::M1(int32)
    ret
  }

  .method public hidebysig static void M1(int32) noinlining {
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(float32, float32, float32, float32)
    ldarg.0
    conv.i2
    ldc.i4.0
    call int16 [mscorlib]System.Math::Min(int16, int16)
    ldc.i4.s 16
    shr.un
    ldc.r4 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::WithElement<float32>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>, int32, !!0)
    pop
    ret
  }
}
