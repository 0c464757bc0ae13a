// known bug: coreclr-bit-cast-of-small-load
// variant: The byte is a field of a static struct.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public bool f1
  .field public bool f2

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ldarg.0
    ldc.i4.1
    stfld bool T1::f2
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static valuetype T1 f3

  .method public hidebysig static void Main() {
    .entrypoint
    newobj instance void T1::.ctor()
    stsfld valuetype T1 Program::f3
    ldsflda valuetype T1 Program::f3
    ldfld bool T1::f1
    call float32 [mscorlib]System.BitConverter::UInt32BitsToSingle(uint32)
    conv.r8
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
