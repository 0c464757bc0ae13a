// known bug: coreclr-logarithm-of-negative
// symptom: `long.Log2` of a negative constant throws `InvalidProgramException`.
// section: None
// wrong on: coreclr 8.0.0 10.0.12
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldc.i8 -1
    call int64 [mscorlib]System.Int64::Log2(int64)
    pop
    ret
  }
}
