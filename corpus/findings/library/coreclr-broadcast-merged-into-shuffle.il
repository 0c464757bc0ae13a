// known bug: coreclr-broadcast-merged-into-shuffle
// symptom: A broadcast through a pointer gives the wrong lanes if it is the operand of `Shuffle`.
// section: None
// wrong on: coreclr 10.0.12
// mode: tier0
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
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32>,
        [1] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32>,
        [2] native int)
    ldc.i4.0
    ldc.i4.0
    ldc.i4.1
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(int32, int32, int32, int32)
    stloc.1
    ldloca.s 1
    stloc.2
    ldloc.2
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx2::BroadcastScalarToVector128(int32*)
    ldc.i4.0
    ldc.i4.2
    ldc.i4.0
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(int32, int32, int32, int32)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Shuffle(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32>)
    stloc.0
    ldloca.s 0
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
