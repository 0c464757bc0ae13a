// known bug: coreclr-trailing-zeros-of-zero
// variant: The first count is of a `native int`.
.assembly extern mscorlib {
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
    conv.i
    call native uint [mscorlib]System.UIntPtr::TrailingZeroCount(native uint)
    conv.u8
    call int64 [mscorlib]System.Int64::LeadingZeroCount(int64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
