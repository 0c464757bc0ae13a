// known bug: mono-unreachable-loop-assertion
// symptom: A loop that constants make unreachable fails an assertion of the register allocator.
// section: III.3.18
// wrong on: mono 6.8.0.105
// mode: all
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32, [1] int32)
    ldc.i4.1
    stloc.0
    ldc.i8 0
    brtrue.s IL_000d
  IL_000d:
    ldloc.0
    brtrue.s IL_0017
  IL_0010:
    ldloc.1
    ldc.i4.1
    add
    stloc.1
    ldloc.1
    brtrue.s IL_0010
  IL_0017:
    ret
  }
}
