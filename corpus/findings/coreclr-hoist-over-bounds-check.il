// known bug: coreclr-hoist-over-bounds-check
// symptom: An operation that throws is hoisted out of a loop, above a bounds check that throws first.
// section: I.12.6.4
// wrong on: coreclr 10.0.12
// corpus: throws System.IndexOutOfRangeException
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
    ldnull
    ldloc.0
    ldc.i4.0
    ldelem.i4
    ldelem.i4
    pop
    br.s IL_0007
  }
}
