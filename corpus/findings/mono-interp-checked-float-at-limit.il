// known bug: mono-interp-checked-float-at-limit
// symptom: `conv.ovf.u8` of 2^64 does not throw.
// section: III.3.28
// wrong on: mono:interp 6.8.0.105
// corpus: throws System.OverflowException
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.r4 1.8446744e+19
    conv.ovf.u8
    pop
    ret
  }
}
