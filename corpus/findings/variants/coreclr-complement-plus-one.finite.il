// known bug: coreclr-complement-plus-one
// variant: IsFinite makes the complement, without AVX2.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype [System.Private.CoreLib]System.Numerics.Vector4,
        [1] valuetype [System.Private.CoreLib]System.Numerics.Vector4)
    ldloc.1
    call valuetype [System.Private.CoreLib]System.Numerics.Vector4 valuetype [System.Private.CoreLib]System.Numerics.Vector4::IsFinite(valuetype [System.Private.CoreLib]System.Numerics.Vector4)
    call valuetype [System.Private.CoreLib]System.Numerics.Vector4 valuetype [System.Private.CoreLib]System.Numerics.Vector4::get_One()
    call valuetype [System.Private.CoreLib]System.Numerics.Vector4 valuetype [System.Private.CoreLib]System.Numerics.Vector4::op_Addition(valuetype [System.Private.CoreLib]System.Numerics.Vector4, valuetype [System.Private.CoreLib]System.Numerics.Vector4)
    stloc.0
    ldc.i8 1
    ldloca.s 0
    ldind.r4
    conv.r8
    ldc.r8 0.0
    beq.s IL_0033
    pop
    ldc.i8 0
  IL_0033:
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
