// known bug: coreclr-mask-and-zero
// symptom: A mask that is combined by `&` with a constant mask of zeros keeps its bits.
// section: None
// wrong on: coreclr 10.0.12
// needs: avx512vl
// rarer without: mask-logic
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32>,
        [1] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32>)
    ldloc.1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::IsZero<float32>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0>)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32>::get_One()
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::IsNegativeInfinity<float32>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0>)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32>::op_BitwiseAnd(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!0>)
    stloc.0
    ldloca.s 0
    ldind.r4
    conv.r8
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
