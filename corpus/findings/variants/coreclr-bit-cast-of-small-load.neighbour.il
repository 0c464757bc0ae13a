// known bug: coreclr-bit-cast-of-small-load
// variant: The next field is in a struct.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public char f1

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ldarg.0
    ldc.i4 -8192
    stfld char T1::f1
    ret
  }
}

.class public T2 extends [mscorlib]System.Object {
  .field public char f2
  .field public valuetype T1 f3

  .method public hidebysig specialname rtspecialname instance void .ctor() noinlining {
    ldarg.0
    newobj instance void T1::.ctor()
    stfld valuetype T1 T2::f3
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    newobj instance void T2::.ctor()
    ldfld char T2::f2
    call float32 [mscorlib]System.BitConverter::UInt32BitsToSingle(uint32)
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
