// known bug: coreclr-step-by-least-integer
// symptom: A loop that subtracts the least int32 from its counter fails a `noway_assert`.
// section: III.3.64
// wrong on: coreclr 8.0.0 10.0.12
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32)
    ldc.i4.0
    stloc.0
  IL_0002:
    ldloc.0
    ldc.i4.0
    blt.s IL_0010
    ldloc.0
    ldc.i4 -2147483648
    sub
    stloc.0
    br.s IL_0002
  IL_0010:
    ret
  }
}
