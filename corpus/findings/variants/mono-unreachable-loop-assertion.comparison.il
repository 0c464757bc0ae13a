// known bug: mono-unreachable-loop-assertion
// variant: A comparison of two int64 constants makes it unreachable, as 32-bit Mono needs.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32)
    ldc.i8 0
    ldc.i8 0
    blt.un.s IL_0016
    br.s IL_001d
  IL_0016:
    ldloc.0
    ldc.i4.1
    add
    stloc.0
    ldloc.0
    brtrue.s IL_0016
  IL_001d:
    ret
  }
}
