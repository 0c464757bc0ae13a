// known bug: coreclr-initblk-inside-localloc
// variant: A static field keeps its old value after an `initblk` whose size is no constant.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public T1 extends [mscorlib]System.Object {
  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }

  .method public hidebysig instance int32 M1(int64, int32, object[]) {
    ldc.i4.0
    ret
  }

  .method public hidebysig instance int32 M2(int64, int32, object[]) {
    ldsflda int64 Program::f2
    ldsfld class T2 Program::f3
    ldfld uint32 T2::f1
    conv.u8
    stind.i8
    ldsflda int64 Program::f2
    ldc.i4.0
    ldarg.2
    ldc.i4.1
    add
    initblk
    ldsfld int64 Program::f2
    call void [mscorlib]System.Console::WriteLine(int64)
    jmp instance int32 T1::M1(int64, int32, object[])
  }
}

.class public T2 extends [mscorlib]System.Object {
  .field public uint32 f1

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }

  .method public hidebysig virtual instance int32 M2(uint64, int32, object[]) noinlining {
    ldc.i4.0
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static int64 f2
  .field public static class T2 f3

  .method public hidebysig static void Main() {
    .entrypoint
    newobj instance void T2::.ctor()
    stsfld class T2 Program::f3
    ldsfld class T2 Program::f3
    ldc.i4.1
    stfld uint32 T2::f1
    newobj instance void T1::.ctor()
    ldc.i8 0
    ldc.i4.0
    ldnull
    call instance int32 T1::M2(int64, int32, object[])
    pop
    ret
  }
}
