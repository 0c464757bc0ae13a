// known bug: coreclr-trailing-zeros-of-zero
// variant: The outer count is of leading zeros.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i8 1
    call void Program::M1(int64)
    ret
  }

  .method public hidebysig static void M1(int64) noinlining {
    ldarg.0
    call int64 [mscorlib]System.Int64::TrailingZeroCount(int64)
    call uint64 [mscorlib]System.UInt64::LeadingZeroCount(uint64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
