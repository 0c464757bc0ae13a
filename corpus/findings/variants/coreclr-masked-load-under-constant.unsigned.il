// known bug: coreclr-masked-load-under-constant
// variant: The lanes are bytes.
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32>)
    ldloca.s 0
    ldc.i4 128
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint8> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(uint8)
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint8> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(uint8)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint8> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512BW/VL::MaskLoad(uint8*, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint8>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint8>)
    pop
    ret
  }
}
