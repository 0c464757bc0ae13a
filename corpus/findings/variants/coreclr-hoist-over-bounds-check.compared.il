// known bug: coreclr-hoist-over-bounds-check
// variant: What is hoisted is a length that the loop tests.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32[])
    ldc.i4.0
    newarr int32
    stloc.0
  IL_0007:
    ldloc.0
    ldc.i4.0
    ldelem.i4
    ldnull
    ldlen
    conv.i4
    beq.s IL_0007
    ret
  }
}
