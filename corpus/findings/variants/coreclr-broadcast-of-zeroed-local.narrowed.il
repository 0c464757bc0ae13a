// known bug: coreclr-broadcast-of-zeroed-local
// variant: The result is narrowed.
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int32>,
        [1] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int64>)
    ldc.i8 0
    ldc.i8 0
    ldc.i8 0
    ldc.i8 0
    ldc.i8 0
    ldc.i8 0
    ldc.i8 0
    ldc.i8 0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::Create(int64, int64, int64, int64, int64, int64, int64, int64)
    ldloca.s 1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int64> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512F::BroadcastVector256ToVector512(int64*)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::NarrowWithSaturation(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int64>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int64>)
    stloc.0
    ldloca.s 0
    ldc.i4.s 32
    add
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
