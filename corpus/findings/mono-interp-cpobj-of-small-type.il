// known bug: mono-interp-cpobj-of-small-type
// symptom: `cpobj` of a `char` copies too many bytes.
// section: III.4.4
// wrong on: mono:interp 6.8.0.105
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public T1 extends [mscorlib]System.Object {
  .field public char f1

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] int16, [1] char, [2] int32)
    ldc.i4.1
    stloc.2
    ldloca.s 1
    newobj instance void T1::.ctor()
    ldflda char T1::f1
    cpobj char
    ldloc.2
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
