// known bug: coreclr-broadcast-of-zeroed-local
// variant: Lanes of the result are selected.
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
    .maxstack 10
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<uint64>,
        [1] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<uint64>,
        [2] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<uint64>)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<uint64>::get_Indices()
    ldloc.2
    ldc.i8 1
    ldc.i8 0
    ldc.i8 0
    ldc.i8 0
    ldc.i8 0
    ldc.i8 0
    ldc.i8 0
    ldc.i8 0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<uint64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::Create(uint64, uint64, uint64, uint64, uint64, uint64, uint64, uint64)
    stloc.1
    ldloca.s 1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<uint64> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512F::BroadcastVector256ToVector512(uint64*)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::ConditionalSelect<uint64>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0>)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::GetLower<uint64>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0>)
    stloc.0
    ldloca.s 0
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
