// known bug: coreclr-bit-cast-of-small-load
// variant: The load is of a lane of a Vector64.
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
    ldc.i4.1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector64`1<uint8> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector64::Create(uint8)
    ldc.i4.1
    call !!0 [System.Private.CoreLib]System.Runtime.Intrinsics.Vector64::GetElement<uint8>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector64`1<!!0>, int32)
    call !!1 [System.Private.CoreLib]System.Runtime.CompilerServices.Unsafe::BitCast<int32, float32>(!!0)
    conv.r8
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
