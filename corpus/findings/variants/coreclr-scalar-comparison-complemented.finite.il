// known bug: coreclr-scalar-comparison-complemented
// variant: The complement comes from IsFinite.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>,
        [1] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>,
        [2] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>[])
    ldc.i4.1
    newarr valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>
    stloc.2
    ldloc.2
    ldc.i4.0
    ldloc.0
    ldc.r8 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(float64)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Sse2::CompareScalarGreaterThan(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::IsFinite<float64>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>)
    stelem valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>
    ldloc.2
    ldc.i4.0
    ldelem valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>
    stloc.1
    ldloca.s 1
    ldc.i4.1
    add
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
