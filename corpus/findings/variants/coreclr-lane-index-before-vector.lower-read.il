// known bug: coreclr-lane-index-before-vector
// variant: The lane is read from the lower half.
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
    .locals init ([0] int32)
    ldloca.s 0
    call int64 Program::M1(int32&)
    conv.r8
    ldc.r8 0.0
    ldc.r8 0.0
    ldc.r8 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::Create(float64, float64, float64, float64)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::GetLower<float64>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>)
    ldloc.0
    ldc.i4.1
    and
    call !!0 [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::GetElement<float64>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>, int32)
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method public hidebysig static int64 M1(int32&) noinlining nooptimization {
    ldarg.0
    ldc.i4.1
    stind.i4
    ldc.i8 1
    ret
  }
}
