// known bug: coreclr-bit-cast-of-small-load
// variant: The element is counted from the end of its array.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static int16[] f1

  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.4
    newarr int16
    dup
    ldc.i4.2
    ldc.i4.m1
    stelem.i2
    stsfld int16[] Program::f1
    ldc.i8 1
    call float32 Program::M1()
    conv.r8
    call float32 Program::M1()
    conv.r8
    beq.s IL_0030
    pop
    ldc.i8 0
  IL_0030:
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method public hidebysig static float32 M1() {
    ldsfld int16[] Program::f1
    dup
    ldlen
    conv.i4
    ldc.i4.2
    sub
    ldelem.i2
    call float32 [mscorlib]System.BitConverter::UInt32BitsToSingle(uint32)
    ret
  }
}
