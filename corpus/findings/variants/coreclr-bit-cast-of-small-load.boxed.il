// known bug: coreclr-bit-cast-of-small-load
// variant: The load is from a box.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] float64)
    ldc.i4.m1
    box int8
    unbox int8
    ldind.i1
    call float32 [mscorlib]System.BitConverter::UInt32BitsToSingle(uint32)
    conv.r8
    stloc.0
    ldc.i8 1
    ldloc.0
    ldloc.0
    beq.s IL_002a
    pop
    ldc.i8 0
  IL_002a:
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
