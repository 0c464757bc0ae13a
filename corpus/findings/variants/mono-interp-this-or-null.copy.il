// known bug: mono-interp-this-or-null
// variant: `cpobj` reads through the address.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public int32 f1
}

.class public T2 extends [mscorlib]System.Object {
  .field public int32 f2

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }

  .method public hidebysig instance void M1() {
    .locals init ([0] valuetype T1)
    ldloca.s 0
    ldflda int32 T1::f1
    ldc.i4.1
    brtrue.s IL_000d
    ldarg.0
    br.s IL_000e
  IL_000d:
    ldnull
  IL_000e:
    ldflda int32 T2::f2
    cpobj int32
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    newobj instance void T2::.ctor()
    call instance void T2::M1()
    ret
  }
}
