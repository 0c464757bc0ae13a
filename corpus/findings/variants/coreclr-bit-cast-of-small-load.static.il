// known bug: coreclr-bit-cast-of-small-load
// variant: The load is from a static field.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static uint16 f1
  .field public static uint16 f2

  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] float64)
    ldc.i4.1
    stsfld uint16 Program::f2
    ldsfld uint16 Program::f1
    call float32 [mscorlib]System.BitConverter::UInt32BitsToSingle(uint32)
    conv.r8
    stloc.0
    ldloca.s 0
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
