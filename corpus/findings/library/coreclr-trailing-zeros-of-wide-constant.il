// known bug: coreclr-trailing-zeros-of-wide-constant
// symptom: `TrailingZeroCount` of a 64-bit constant is wrong where it is the operand of another intrinsic.
// section: None
// wrong on: coreclr 8.0.0 10.0.12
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
    ldc.i8 0
    call int32 [System.Private.CoreLib]System.Numerics.BitOperations::TrailingZeroCount(int64)
    call int32 [System.Private.CoreLib]System.Buffers.Binary.BinaryPrimitives::ReverseEndianness(int32)
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
