// known bug: coreclr-trailing-zeros-of-zero
// variant: One count is that of `BitOperations`, and the other that of `UInt32`.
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
    call void Program::M1(int32)
    ret
  }

  .method public hidebysig static void M1(int32) noinlining {
    ldarg.0
    call uint32 [mscorlib]System.UInt32::TrailingZeroCount(uint32)
    call int32 [System.Private.CoreLib]System.Numerics.BitOperations::TrailingZeroCount(int32)
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
