// known bug: mono-interp-checked-float-at-limit
// variant: It is `conv.ovf.i8` of 2^63.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.r4 9.223372e+18
    conv.ovf.i8
    pop
    ret
  }
}
