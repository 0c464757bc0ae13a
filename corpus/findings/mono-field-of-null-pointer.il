// known bug: mono-field-of-null-pointer
// symptom: `ldflda` through a null managed pointer does not throw.
// section: III.4.11
// wrong on: mono 6.8.0.105
// wrong on: mono:interp 6.8.0.105
// corpus: throws System.NullReferenceException
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public int64 f1
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype T1&)
    ldloc.0
    ldflda int64 T1::f1
    pop
    ret
  }
}
