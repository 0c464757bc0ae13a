// known bug: coreclr-shift-beyond-lane
// variant: To the left.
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int64>)
    ldc.i8 1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::CreateScalar(int64)
    ldc.i4.s 64
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int64> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Sse2::ShiftLeftLogical(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int64>, uint8)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int64> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx2::BroadcastScalarToVector256(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int64>)
    stloc.0
    ldloca.s 0
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
