// known bug: mono-interp-this-or-null
// symptom: `ldflda` does not check for null where `this` and another reference meet.
// section: III.4.11
// wrong on: mono:interp 6.8.0.105
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public T1 extends [mscorlib]System.Object {
  .field public class T1 f1

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }

  .method public hidebysig instance void M1() {
    ldc.i4.1
    brtrue.s IL_0009
    ldarg.0
    br IL_000a
  IL_0009:
    ldnull
  IL_000a:
    ldflda class T1 T1::f1
    pop
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .try {
      newobj instance void T1::.ctor()
      call instance void T1::M1()
      leave.s IL_0014
    } catch [mscorlib]System.Object {
      ldc.i4.0
      call void [mscorlib]System.Console::WriteLine(int32)
      leave.s IL_0014
    }
  IL_0014:
    ret
  }
}
