// known bug: coreclr-masked-load-under-constant
// symptom: `MaskLoad` or `ExpandLoad` with a constant mask throws `NullReferenceException`.
// section: None
// wrong on: coreclr 10.0.12
// needs: avx512vl avx512bw avx512_vbmi2
// avoid: masked-accesses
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32>)
    ldloca.s 0
    ldc.r4 -1.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::Create(float32)
    ldc.r4 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::Create(float32)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512F::MaskLoad(float32*, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32>)
    pop
    ret
  }
}
