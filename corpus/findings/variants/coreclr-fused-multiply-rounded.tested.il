// known bug: coreclr-fused-multiply-rounded
// variant: The result is compared.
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>,
        [1] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>,
        [2] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>)
    ldloc.0
    ldloc.2
    ldloc.1
    ldloc.2
    ldc.i4.8
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512F::FusedMultiplySubtractNegatedScalar(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.X86.FloatRoundingMode)
    call bool valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>::op_Equality(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!0>)
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
