// known bug: coreclr-bit-cast-of-small-load
// variant: The byte is the signed low part of a static field.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static int64 f1

  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i8 -155
    stsfld int64 Program::f1
    ldsfld int64 Program::f1
    conv.i1
    call float32 [mscorlib]System.BitConverter::UInt32BitsToSingle(uint32)
    conv.r8
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
