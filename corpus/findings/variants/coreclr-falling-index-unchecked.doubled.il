// known bug: coreclr-falling-index-unchecked
// variant: The index falls because a negative number is doubled.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32, [1] int32[])
    call int32[] Program::M1()
    stloc.1
    ldc.i4.m1
    stloc.0
  IL_0008:
    ldloc.0
    ldc.i4.0
    clt
    ldc.i4.1
    xor
    brfalse.s IL_0011
    ret
  IL_0011:
    ldloc.0
    ldc.i4.2
    add
    ldloc.1
    ldlen
    conv.i4
    clt
    ldc.i4.0
    ceq
    brfalse.s IL_0020
    br.s IL_0026
  IL_0020:
    ldloc.1
    ldloc.0
    ldc.i4.2
    add
    ldc.i4.0
    stelem.i4
  IL_0026:
    ldloc.0
    ldloc.0
    add
    stloc.0
    br.s IL_0008
  }

  .method public hidebysig static int32[] M1() noinlining {
    ldc.i4.0
    newarr int32
    ret
  }
}
