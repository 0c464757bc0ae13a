// known bug: coreclr-comparison-mode-complemented
// variant: It is Avx.Compare, and its lanes are tested.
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>)
    ldloc.0
    ldc.r4 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(float32)
    ldc.i4.8
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx::Compare(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.X86.FloatComparisonMode)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>::op_OnesComplement(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!0>)
    ldc.r4 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(float32)
    call bool [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::GreaterThanOrEqualAny<float32>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>)
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
