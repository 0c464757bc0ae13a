// known bug: coreclr-rotation-folded-unsigned
// variant: The result is divided.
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
    .locals init ([0] int32)
    ldc.i4.2
    stloc.0
    ldc.i4.1
    ldc.i4.1
    call uint32 [System.Private.CoreLib]System.Numerics.BitOperations::RotateRight(uint32, int32)
    ldloc.0
    div
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
