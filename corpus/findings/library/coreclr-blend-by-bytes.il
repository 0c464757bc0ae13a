// known bug: coreclr-blend-by-bytes
// symptom: `BlendVariable` of the `VL` classes looks at the sign of each byte of the mask, and not of each lane.
// section: None
// wrong on: coreclr 10.0.12
// needs: avx512vl
// rarer without: loose-masks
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
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>,
        [1] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>)
    ldc.i4.1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::Create<int32>(!!0)
    ldloc.1
    ldc.i4 -32768
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::CreateScalar(int32)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512F/VL::BlendVariable(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>)
    stloc.0
    ldloca.s 0
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
