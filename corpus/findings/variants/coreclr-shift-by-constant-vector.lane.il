// known bug: coreclr-shift-by-constant-vector
// variant: A lane of the result is read.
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>)
    ldc.i4.0
    newobj instance void valuetype [System.Private.CoreLib]System.Numerics.Vector`1<int32>::.ctor(!0)
    ldc.i4.0
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::Create(int32)
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(int32)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx2::ShiftRightArithmetic(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32>)
    stloc.0
    ldloca.s 0
    ldc.i4.0
    call instance !0 valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>::get_Item(int32)
    call valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!!0> [System.Private.CoreLib]System.Numerics.Vector::WithElement<int32>(valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!!0>, int32, !!0)
    pop
    ret
  }
}
