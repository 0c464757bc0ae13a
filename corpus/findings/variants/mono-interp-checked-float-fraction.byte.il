// known bug: mono-interp-checked-float-fraction
// variant: The target is a byte, and the float is just below zero.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.r8 -0.11
    conv.ovf.u1
    pop
    ret
  }
}
