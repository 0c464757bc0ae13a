// known bug: coreclr-fused-multiply-negated-lanes
// symptom: A negation is merged into a scalar fused multiplication, so the upper lanes are not negated.
// section: None
// wrong on: coreclr 10.0.12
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
  .field public static valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32> f1

  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>)
    ldsfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32> Program::f1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>::op_UnaryNegation(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!0>)
    ldsfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32> Program::f1
    ldsfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32> Program::f1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Fma::MultiplySubtractNegatedScalar(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>)
    stloc.0
    ldloca.s 0
    ldc.i4.4
    add
    ldind.r4
    conv.r8
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
