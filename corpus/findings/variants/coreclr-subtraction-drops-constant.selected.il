// known bug: coreclr-subtraction-drops-constant
// variant: The constant comes from `ConditionalSelect`.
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
  .field public static valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint64> f1

  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint64>,
        [1] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint64>)
    ldsfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint64> Program::f1
    ldloc.1
    ldloc.1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512F/VL::CompareGreaterThanOrEqual(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint64>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint64>)
    ldc.i8 0
    ldc.i8 1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(uint64, uint64)
    ldc.i8 0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(uint64)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::ConditionalSelect<uint64>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>)
    ldc.i8 0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::CreateScalar(uint64)
    ldc.i8 0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::CreateScalar<uint64>(!!0)
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Pclmulqdq::CarrylessMultiply(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint64>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint64>, uint8)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint64>::op_Subtraction(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!0>)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Sse2::Add(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint64>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint64>)
    stloc.0
    ldloca.s 0
    ldc.i4.1
    add
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
