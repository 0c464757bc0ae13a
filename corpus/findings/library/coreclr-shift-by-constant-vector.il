// known bug: coreclr-shift-by-constant-vector
// symptom: A shift of a constant by a constant vector fails a `noway_assert`.
// section: None
// wrong on: coreclr 8.0.0
// fixed in: 10.0.12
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>&)
    ldloc.0
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::Create<int32>(!!0)
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(int32)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx2::ShiftRightArithmetic(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32>)
    stobj valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>
    ret
  }
}
