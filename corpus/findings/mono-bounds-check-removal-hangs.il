// known bug: mono-bounds-check-removal-hangs
// symptom: The removal of bounds checks never ends, after a comparison of an argument with itself.
// section: III.4.8
// wrong on: mono 6.8.0.105
// mode: all
// corpus: throws System.NullReferenceException
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32, [1] uint32[])
    ldloc.1
    ldlen
    conv.i4
    stloc.0
    ldloc.0
    brtrue.s IL_000d
    ldloc.0
    ldloc.0
    beq.s IL_000d
    ldc.i4.0
    pop
  IL_000d:
    ldloc.0
    brtrue.s IL_0014
    ldloc.1
    ldc.i4.0
    ldelem.u4
    pop
  IL_0014:
    ret
  }
}
