// known bug: mono-truncating-arguments
// variant: The argument is of Math.Min, as 32-bit Mono needs.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i8 0
    ldc.i8 0
    call int64 [mscorlib]System.Math::Max(int64, int64)
    pop
    call void Program::M1()
    ret
  }

  .method public hidebysig static void M1() {
    ldc.i4 -32768
    ldc.i4.0
    call int8 [mscorlib]System.Math::Min(int8, int8)
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
