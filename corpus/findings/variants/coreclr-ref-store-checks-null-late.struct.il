// known bug: coreclr-ref-store-checks-null-late
// variant: The field is of a struct behind a null pointer.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public int32 f1
}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype T1&)
    ldloc.0
    ldflda int32 T1::f1
    ldc.i4.0
    ldc.i4.0
    rem.un
    stind.i4
    ret
  }
}
