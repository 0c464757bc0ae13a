// known bug: coreclr-rotation-folded-unsigned
// variant: It is the divisor of a vector.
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int32>)
    ldc.i4.1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::Create<int32>(!!0)
    ldc.i4.m1
    ldc.i4.1
    call int32 [mscorlib]System.Int32::RotateLeft(int32, int32)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::Divide<int32>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0>, !!0)
    stloc.0
    ldloca.s 0
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
