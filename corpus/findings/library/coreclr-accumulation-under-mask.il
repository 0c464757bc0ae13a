// known bug: coreclr-accumulation-under-mask
// symptom: A blend is merged into a multiplication that accumulates, so the lanes that are masked off keep the addend.
// section: None
// wrong on: coreclr 10.0.12
// needs: avx512vl avx_vnni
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
  .field public static valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32> f1

  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32>)
    ldsfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32> Program::f1
    ldc.i4.0
    ldc.i4.1
    ldc.i4.0
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(int32, int32, int32, int32)
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint8> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(uint8)
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create<int8>(!!0)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.AvxVnni::MultiplyWideningAndAddSaturate(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint8>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int8>)
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(int32)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512F/VL::BlendVariable(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32>)
    stloc.0
    ldloca.s 0
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
