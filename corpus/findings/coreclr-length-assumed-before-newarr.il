// known bug: coreclr-length-assumed-before-newarr
// symptom: The length of a new array is taken not to be negative on paths that never make it.
// section: III.4.20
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
    ldc.i4.m1
    call void Program::M1(int32)
    ldloc.0
    ldc.i4.1
    sub
    dup
    stloc.0
    brtrue.s IL_0003
    ret
  }

  .method public hidebysig static void M1(int32) {
    ldc.i4.1
    ldarg.0
    bge.un.s IL_0011
    ldc.i4.0
    ldarg.0
    bge.s IL_0011
    ldarg.0
    newarr int32
    ldc.i4.0
    ldelem.i4
    pop
  IL_0011:
    ret
  }
}
