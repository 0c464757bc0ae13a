// known bug: coreclr-rotation-folded-unsigned
// variant: The result is stored in a native int.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] native int)
    ldc.i4.1
    ldc.i4.1
    call int32 [mscorlib]System.Int32::RotateRight(int32, int32)
    stloc.0
    ldloc.0
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
