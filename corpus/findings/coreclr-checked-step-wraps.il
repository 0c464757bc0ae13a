// known bug: coreclr-checked-step-wraps
// symptom: The counter of a loop wraps round, though it steps by `sub.ovf`.
// section: III.3.65
// wrong on: coreclr 10.0.12
// corpus: throws System.OverflowException
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32)
    ldc.i4 2147483646
    stloc.0
  IL_0006:
    ldloc.0
    ldc.i4 2147483645
    bne.un.s IL_000f
    ret
  IL_000f:
    ldloc.0
    ldc.i4.m1
    sub.ovf
    stloc.0
    br.s IL_0006
  }
}
