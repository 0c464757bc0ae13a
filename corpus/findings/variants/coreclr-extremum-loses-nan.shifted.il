// known bug: coreclr-extremum-loses-nan
// variant: The constant is folded from a shift.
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>,
        [1] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>,
        [2] float64)
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 4503599400000000.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::Create(float32, float32, float32, float32, float32, float32, float32, float32)
    ldc.i4.8
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>::op_LeftShift(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!0>, int32)
    ldloc.1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::Min<float32>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>)
    stloc.0
    ldloca.s 0
    ldc.i4.s 28
    add
    ldind.r4
    conv.r8
    stloc.2
    ldc.i8 1
    ldloc.2
    ldloc.2
    beq.s IL_0059
    pop
    ldc.i8 0
  IL_0059:
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
