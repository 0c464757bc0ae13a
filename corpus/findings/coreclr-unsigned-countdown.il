// known bug: coreclr-unsigned-countdown
// symptom: A loop whose unsigned counter steps down past zero loses its bounds check.
// section: III.4.9
// wrong on: coreclr 8.0.0 10.0.12
// corpus: throws System.IndexOutOfRangeException
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32, [1] float32[], [2] int32, [3] int32)
    ldloc.0
    ldc.i4.2
    add
    newarr float32
    stloc.1
    ldc.i4.1
    stloc.2
    br.s IL_001f
  IL_000d:
    ldloc.1
    ldloc.2
    ldelema float32
    dup
    ldind.r4
    stobj float32
    ldloc.2
    ldc.i4.2
    sub
    stloc.2
  IL_001f:
    ldloc.2
    ldloc.3
    bgt.un.s IL_000d
    ret
  }
}
