// known bug: coreclr-accumulation-under-mask
// variant: The multiplication saturates.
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int16>)
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(int32, int32, int32, int32)
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::CreateScalar(int32)
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int16> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(int16)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int16>::get_One()
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.AvxVnni::MultiplyWideningAndAddSaturate(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int16>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int16>)
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(int32)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512F/VL::BlendVariable(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32>)
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(int32)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int16> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Narrow(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32>)
    stloc.0
    ldloca.s 0
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
