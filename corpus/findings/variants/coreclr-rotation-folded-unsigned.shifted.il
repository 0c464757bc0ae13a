// known bug: coreclr-rotation-folded-unsigned
// variant: The result is shifted right.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.1
    ldc.i4.m1
    call int32 [mscorlib]System.Int32::RotateLeft(int32, int32)
    ldc.i4.1
    shr
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
