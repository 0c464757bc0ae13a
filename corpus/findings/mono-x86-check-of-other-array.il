// known bug: mono-x86-check-of-other-array
// symptom: A bounds check is removed after one of the same index on a path that is not taken.
// section: III.4.26
// wrong on: mono 6.8.0.105
// only on: x86
// mode: all
// corpus: throws System.IndexOutOfRangeException
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32)
    ldloc.0
    brfalse.s IL_0007
    ldnull
    ldloc.0
    ldc.i4.0
    stelem.i4
  IL_0007:
    ldc.i4.0
    newarr uint32
    ldloc.0
    ldc.i4.0
    stelem.i4
    ret
  }
}
