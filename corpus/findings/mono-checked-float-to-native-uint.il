// known bug: mono-checked-float-to-native-uint
// symptom: `conv.ovf.u` of a float above 2^63 throws.
// section: III.3.28
// wrong on: mono 6.8.0.105
// avoid: float-to-native-int
// corpus: no-32-bit
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldc.r4 1.5282971e+19
    conv.ovf.u
    pop
    ret
  }
}
