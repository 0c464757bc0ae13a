// known bug: coreclr-wrapped-index-unchecked
// variant: It is a store, and the constant is subtracted.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4 -2147483647
    call void Program::M2(int32)
    ret
  }

  .method public hidebysig static int32[] M1() noinlining {
    ldc.i4.0
    newarr int32
    ret
  }

  .method public hidebysig static void M2(int32) noinlining {
    .locals init ([0] int32[])
    call int32[] Program::M1()
    stloc.0
    ldarg.0
    ldloc.0
    ldlen
    conv.i4
    bge.s IL_0018
    ldarg.0
    ldc.i4.3
    sub
    ldc.i4.0
    blt.s IL_0018
    ldloc.0
    ldarg.0
    ldc.i4.3
    sub
    ldc.i4.0
    stelem.i4
  IL_0018:
    ret
  }
}
