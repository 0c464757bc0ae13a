// known bug: coreclr-rotation-folded-unsigned
// variant: The result goes to `CompareTo`.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32)
    ldloca.s 0
    ldc.i4.1
    ldc.i4.1
    call int32 [mscorlib]System.Int32::RotateRight(int32, int32)
    call instance int32 [mscorlib]System.Int32::CompareTo(int32)
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
