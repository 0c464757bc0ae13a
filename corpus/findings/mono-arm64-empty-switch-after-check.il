// known bug: mono-arm64-empty-switch-after-check
// symptom: `sub.ovf.un` throws though nothing overflows, if a `switch` with no targets follows.
// section: III.3.65
// wrong on: mono 6.8.0.105
// only on: ARM64
// mode: unoptimised
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.0
    ldc.i4.0
    sub.ovf.un
    switch ()
    ret
  }
}
