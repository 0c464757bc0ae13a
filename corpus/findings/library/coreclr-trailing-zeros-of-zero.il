// known bug: coreclr-trailing-zeros-of-zero
// symptom: `TrailingZeroCount` of another such count gives 0 for 0.
// section: None
// wrong on: coreclr 10.0.12
// mode: no-avx2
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
    ldc.i4.1
    call void Program::M1(int32)
    ret
  }

  .method public hidebysig static void M1(int32) noinlining {
    ldarg.0
    conv.u8
    call int64 [mscorlib]System.Int64::TrailingZeroCount(int64)
    call int32 [System.Private.CoreLib]System.Numerics.BitOperations::TrailingZeroCount(uint64)
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
