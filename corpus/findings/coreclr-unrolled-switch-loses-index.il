// known bug: coreclr-unrolled-switch-loses-index
// symptom: With a profile, a `switch` on the counter of an unrolled loop takes the wrong case.
// section: III.3.66
// wrong on: coreclr 10.0.12
// mode: tiered
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32)
    ldc.i4.s 64
    stloc.0
  IL_0003:
    ldc.i4.1
    call void Program::M1(int32)
    ldloc.0
    ldc.i4.1
    sub
    dup
    stloc.0
    brtrue.s IL_0003
    ldc.i4.0
    call void Program::M1(int32)
    ret
  }

  .method public hidebysig static void M1(int32) {
    .locals init ([0] int32)
    ldc.i4.0
    stloc.0
  IL_0002:
    ldloc.0
    ldc.i4.2
    clt.un
    ldc.i4.1
    xor
    brtrue.s IL_002c
    ldloc.0
    switch (IL_001a, IL_0023)
    ldc.i4.0
    pop
  IL_001a:
    ldc.i4.1
    newarr int32
    ldloc.0
    ldc.i4.0
    stelem.i4
  IL_0023:
    ldarg.0
    brtrue.s IL_002c
    ldloc.0
    ldc.i4.m1
    sub
    stloc.0
    br.s IL_0002
  IL_002c:
    ret
  }
}
