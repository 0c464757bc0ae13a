// known bug: mono-interp-checked-function-pointer
// symptom: `conv.ovf.u8` of a function pointer fails an assertion.
// section: III.3.28
// wrong on: mono:interp 6.8.0.105
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public explicit sealed T1 extends [mscorlib]System.ValueType {
  .method public hidebysig instance valuetype T1 M1(int32, int32, int32) {
    .locals init ([0] valuetype T1)
    ldloc.0
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldftn instance valuetype T1 T1::M1(int32, int32, int32)
    conv.ovf.u8
    pop
    ret
  }
}
