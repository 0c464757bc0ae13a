// known bug: coreclr-sequence-loses-negative-zero
// variant: The sequence is widened, without optimisation.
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
    .locals init ([0] int64,
        [1] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>)
    ldc.i8 2
    stloc.0
    ldloc.0
    conv.u4
    ldc.i4.s -2
    add
    conv.r4
    ldc.r4 -1.0
    mul
    ldc.r4 -1.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::CreateSequence<float32>(!!0, !!0)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::WidenLower(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>)
    stloc.1
    ldloca.s 1
    ldind.r8
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
