// known bug: mono-interp-float32-to-native-uint
// symptom: `conv.u` of a float32 fails an assertion.
// section: III.3.27
// wrong on: mono:interp 6.8.0.105
// avoid: float-to-native-int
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
    conv.u
    pop
    ret
  }
}
