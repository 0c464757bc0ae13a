// known bug: coreclr-broadcast-quiets-nan
// symptom: A constant operand of `&` whose lanes have the bits of a signalling NaN is made a quiet one.
// section: None
// wrong on: coreclr 10.0.12
// needs: avx512vl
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
  .field public static valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32> f1

  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32>)
    ldsfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32> Program::f1
    ldc.r4 -31009.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::CreateScalar<float32>(!!0)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::WithLower<float32>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>)
    ldc.r4 16777218.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::Create<float32>(!!0)
    ldc.r4 1.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::Create<float32>(!!0)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::BitwiseOr<float32>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0>)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32>::op_BitwiseAnd(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!0>)
    stloc.0
    ldloca.s 0
    ldind.r4
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
