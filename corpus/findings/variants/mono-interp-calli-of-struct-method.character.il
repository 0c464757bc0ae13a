// known bug: mono-interp-calli-of-struct-method
// variant: The result is a `char`.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .method public hidebysig instance char M1(int32) {
    ldc.i4.0
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype T1)
    ldloca.s 0
    ldc.i4.0
    ldftn instance char T1::M1(int32)
    calli instance char(int32)
    pop
    ret
  }
}
