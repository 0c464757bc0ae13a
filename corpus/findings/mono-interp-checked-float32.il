// known bug: mono-interp-checked-float32
// symptom: `conv.ovf.i2` of a float32 fails an assertion.
// section: III.3.28
// wrong on: mono:interp 6.8.0.105
// avoid: checked-floats
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldc.r4 0.0
    conv.ovf.i2
    pop
    ret
  }
}
