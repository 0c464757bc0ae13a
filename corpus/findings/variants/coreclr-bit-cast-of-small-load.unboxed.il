// known bug: coreclr-bit-cast-of-small-load
// variant: The byte is in a box, and scales a vector.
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Numerics.Vector3,
        [1] valuetype [System.Private.CoreLib]System.Numerics.Vector3, [2] float64)
    ldc.i4.m1
    box int8
    unbox int8
    ldind.i1
    call float32 [mscorlib]System.BitConverter::UInt32BitsToSingle(uint32)
    ldloc.1
    call valuetype [System.Private.CoreLib]System.Numerics.Vector3 valuetype [System.Private.CoreLib]System.Numerics.Vector3::op_Multiply(float32, valuetype [System.Private.CoreLib]System.Numerics.Vector3)
    stloc.0
    ldloca.s 0
    ldind.r4
    conv.r8
    stloc.2
    ldc.i8 1
    ldloc.2
    ldloc.2
    beq.s IL_0034
    pop
    ldc.i8 0
  IL_0034:
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
