// known bug: mono-negative-length
// symptom: `newarr` of a computed, negative length throws `OutOfMemoryException`.
// section: III.4.20
// wrong on: mono 6.8.0.105
// avoid: negative-lengths
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] int32)
    .try {
      ldloc.0
      ldc.i4.m1
      add
      newarr int32
      leave.s IL_000c
    } catch [mscorlib]System.OverflowException {
      leave.s IL_000c
    }
  IL_000c:
    ret
  }
}
