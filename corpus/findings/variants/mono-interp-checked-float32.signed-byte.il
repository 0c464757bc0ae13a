// known bug: mono-interp-checked-float32
// variant: The target is an `int8`.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.r4 0.0
    conv.ovf.i1
    pop
    ret
  }
}
