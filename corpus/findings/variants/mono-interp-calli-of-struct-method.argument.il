// known bug: mono-interp-calli-of-struct-method
// variant: The method takes an argument.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .method public hidebysig instance int32 M1(int32) {
    ldc.i4.0
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] valuetype T1)
    ldloca.s 0
    ldc.i4.0
    ldftn instance int32 T1::M1(int32)
    calli instance uint32(int32)
    pop
    ret
  }
}
