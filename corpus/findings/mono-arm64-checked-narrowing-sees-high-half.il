// known bug: mono-arm64-checked-narrowing-sees-high-half
// symptom: `conv.ovf.u1` throws for the high half of an int64 that `conv.u4` has dropped.
// section: III.3.28
// wrong on: mono 6.8.0.105
// only on: ARM64
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i8 -288230376151711744
    conv.u4
    conv.ovf.u1
    pop
    ret
  }
}
