// known bug: coreclr-bit-cast-of-small-load
// variant: The load is of a wider field, which is narrowed.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public explicit sealed T1 extends [mscorlib]System.ValueType {
  .field [0] public int32 f1
  .field [0] public int64 f2

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ldarg.0
    ldc.i4.m1
    stfld int32 T1::f1
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    newobj instance void T1::.ctor()
    ldfld int64 T1::f2
    conv.u2
    call float32 [mscorlib]System.BitConverter::Int32BitsToSingle(int32)
    conv.r8
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
