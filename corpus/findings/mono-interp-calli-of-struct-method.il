// known bug: mono-interp-calli-of-struct-method
// symptom: `calli` of an instance method of a struct crashes.
// section: III.3.20
// wrong on: mono:interp 6.8.0.105
// avoid: struct-calli
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public explicit sealed T1 extends [mscorlib]System.ValueType {
  .method public hidebysig instance uint8 M1(int64, float64, int64) {
    ldc.i4.0
    ret
  }
}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] valuetype T1)
    ldloca.s 0
    ldc.i8 0
    ldc.r8 0.0
    ldc.i8 0
    ldftn instance uint8 T1::M1(int64, float64, int64)
    calli instance uint8(int64, float64, int64)
    pop
    ret
  }
}
