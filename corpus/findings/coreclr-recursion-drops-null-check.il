// known bug: coreclr-recursion-drops-null-check
// symptom: A recursive `callvirt` that becomes a loop does not check for null.
// section: III.4.2
// wrong on: mono:interp 6.8.0.105
// wrong on: coreclr 2.1.30 6.0.36 8.0.0 10.0.12
// rarer without: instance-recursion
// corpus: throws System.NullReferenceException
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public T1 extends [mscorlib]System.Object {
  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }

  .method public hidebysig instance int32 M1(int32) {
    ldarg.1
    brfalse.s IL_000b
    ldnull
    ldc.i4.0
    callvirt instance int32 T1::M1(int32)
    ret
  IL_000b:
    ldc.i4.0
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void M2() noinlining nooptimization {
    newobj instance void T1::.ctor()
    ldc.i4.1
    call instance int32 T1::M1(int32)
    pop
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    call void Program::M2()
    ret
  }
}
