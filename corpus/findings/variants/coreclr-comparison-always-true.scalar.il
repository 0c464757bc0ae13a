// known bug: coreclr-comparison-always-true
// variant: The comparison is of the lowest lane, and sets the others too.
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>,
        [1] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>,
        [2] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>)
    ldloc.2
    ldloc.1
    ldc.i4.s 31
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx::CompareScalar(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.X86.FloatComparisonMode)
    stloc.0
    ldloca.s 0
    ldc.i4.8
    add
    ldind.r8
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
