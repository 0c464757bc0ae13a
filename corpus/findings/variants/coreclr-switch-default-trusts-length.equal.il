// known bug: coreclr-switch-default-trusts-length
// variant: The length is compared with 1.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32[])
    call int32[] Program::M1()
    stloc.0
    ldloc.0
    ldlen
    conv.i4
    ldc.i4.2
    sub
    switch (IL_001e, IL_0024)
    ldloc.0
    ldlen
    conv.i4
    ldc.i4.1
    beq.s IL_0024
  IL_001e:
    ldloc.0
    ldc.i4.0
    ldc.i4.1
    add
    ldelem.i4
    pop
  IL_0024:
    ret
  }

  .method public hidebysig static int32[] M1() noinlining {
    ldc.i4.1
    newarr int32
    ret
  }
}
