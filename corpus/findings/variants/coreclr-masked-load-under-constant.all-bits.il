// known bug: coreclr-masked-load-under-constant
// variant: The lanes that are not loaded have all bits set.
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int8>)
    ldloca.s 0
    ldc.i4.m1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int8> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::Create(int8)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int8>::get_AllBitsSet()
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int8> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512Vbmi2::ExpandLoad(int8*, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int8>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int8>)
    pop
    ret
  }
}
