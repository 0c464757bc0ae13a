// known bug: coreclr-shift-beyond-lane
// variant: The result is packed.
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int16>,
        [1] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int32>)
    ldc.i8 1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::Create<native int>(!!0)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!1> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::As<native int, int32>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0>)
    ldc.i4 128
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int32> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512F::ShiftLeftLogical(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int32>, uint8)
    ldloc.1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int16> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512BW::PackSignedSaturate(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int32>)
    stloc.0
    ldloca.s 0
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
