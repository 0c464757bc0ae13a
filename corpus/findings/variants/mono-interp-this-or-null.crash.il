// known bug: mono-interp-this-or-null
// variant: The address is used, which crashes.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public T1 extends [mscorlib]System.Object {
  .field public uint32 f1

  .method public hidebysig instance void M1() {
    ldc.i4.1
    brtrue.s IL_0006
    ldarg.0
    br.s IL_0007
  IL_0006:
    ldnull
  IL_0007:
    ldflda uint32 T1::f1
    ldind.u4
    pop
    ret
  }

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    newobj instance void T1::.ctor()
    call instance void T1::M1()
    ret
  }
}
