// known bug: mono-interp-checked-float-fraction
// symptom: `conv.ovf.u4` of a float checks the range before it truncates.
// section: III.3.28
// wrong on: mono:interp 6.8.0.105
// avoid: checked-floats
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldc.r8 4294967295.5
    conv.ovf.u4
    pop
    ret
  }
}
