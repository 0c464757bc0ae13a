// known bug: coreclr-narrowing-drops-cast
// symptom: `conv.u2` of an `xor` is lost when the result is widened.
// section: III.3.27
// wrong on: coreclr 2.1.30
// fixed in: 6.0.36
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public int8 f1

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ldarg.0
    ldc.i4.m1
    stfld int8 T1::f1
    ret
  }
}

.class public Program extends [mscorlib]System.Object {
  .field public static valuetype T1 f2

  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldc.i8 0
    newobj instance void T1::.ctor()
    stsfld valuetype T1 Program::f2
    ldsflda valuetype T1 Program::f2
    ldfld int8 T1::f1
    ldc.i4.0
    xor
    conv.u2
    conv.i8
    add
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
