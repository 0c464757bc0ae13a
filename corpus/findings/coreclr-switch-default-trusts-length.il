// known bug: coreclr-switch-default-trusts-length
// symptom: In the default case of a `switch` on a length less a constant, a test of that length is folded.
// section: III.3.66
// wrong on: coreclr 10.0.0
// fixed in: 10.0.12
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
    ldc.i4.1
    sub
    switch (IL_0023, IL_0023)
    ldloc.0
    ldlen
    conv.i4
    brtrue.s IL_0023
    ldc.i4.0
    call void [mscorlib]System.Console::WriteLine(int32)
  IL_0023:
    ret
  }

  .method public hidebysig static int32[] M1() noinlining {
    ldc.i4.0
    newarr int32
    ret
  }
}
