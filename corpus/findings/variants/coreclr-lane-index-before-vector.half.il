// known bug: coreclr-lane-index-before-vector
// variant: `WithLower` computes the new half before its vector.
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<uint64>,
        [1] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<uint64>,
        [2] int32)
    ldloc.1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::Negate<uint64>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>)
    ldloca.s 2
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<uint64> Program::M1(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<uint64>, int32&)
    ldloc.2
    conv.i8
    ldc.i8 0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(uint64, uint64)
    ldc.i8 0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(uint64)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::MaxMagnitude<uint64>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::WithLower<uint64>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>)
    stloc.0
    ldloca.s 0
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method public hidebysig static valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<uint64> M1(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<uint64>, int32&) noinlining nooptimization {
    ldarg.1
    ldc.i4.1
    stind.i4
    ldarg.0
    ret
  }
}
