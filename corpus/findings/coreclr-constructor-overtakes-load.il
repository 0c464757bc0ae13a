// known bug: coreclr-constructor-overtakes-load
// symptom: A static constructor runs before an earlier load of a field that it changes.
// section: I.8.9.5
// wrong on: coreclr 2.1.30 6.0.36 8.0.0 10.0.12
// avoid: constructor-stores
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public T1 extends [mscorlib]System.Object {
  .field public uint64 f1
}

.class public abstract sealed T2 extends [mscorlib]System.Object {
  .field public static uint32 f2

  .method public hidebysig static specialname rtspecialname void .cctor() {
    ldc.i4.0
    stsfld int8 Program::f3
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static int8 f3

  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldc.i4.1
    stsfld int8 Program::f3
    .try {
      ldnull
      ldflda uint64 T1::f1
      leave.s IL_0022
    } catch [mscorlib]System.Object {
      pop
      ldsfld int8 Program::f3
      ldsfld uint32 T2::f2
      add
      conv.i1
      stsfld int8 Program::f3
      leave.s IL_0022
    }
  IL_0022:
    ldsfld int8 Program::f3
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
