// known bug: coreclr-recursion-overwrites-argument
// symptom: A recursive call that becomes a loop overwrites an argument that another is computed from.
// section: III.3.19
// wrong on: coreclr 8.0.0 10.0.12
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public T1 extends [mscorlib]System.Object {
  .field public float64 f1

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static class T1 f2

  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 44
    newobj instance void T1::.ctor()
    stsfld class T1 Program::f2
    ldc.i4.1
    ldnull
    ldnull
    ldc.i8 0
    ldc.i4.0
    ldc.i8 0
    ldc.i4.1
    ldc.i4.0
    ldc.r4 0.0
    call int64 Program::M1(int32, object, object, int64, int32, int64, int32, int32, float32)
    pop
    ret
  }

  .method public hidebysig static int64 M1(int32, object, object, int64, int32, int64, int32, int32, float32) {
    .maxstack 22
    ldarg.s 7
    call void [mscorlib]System.Console::WriteLine(int32)
    ldarg.0
    brfalse.s IL_0037
    ldc.i4.0
    ldnull
    ldnull
    ldc.i8 0
    ldc.i4.0
    ldc.i8 0
    ldc.i4.0
    ldarg.s 6
    not
    ldc.i4.1
    sub.ovf.un
    ldsfld class T1 Program::f2
    ldfld float64 T1::f1
    conv.r4
    call int64 Program::M1(int32, object, object, int64, int32, int64, int32, int32, float32)
    ret
  IL_0037:
    ldc.i8 0
    ret
  }
}
