// known bug: coreclr-minnumber-constant
// variant: The other operand is a negative number, and the constant is given for it.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.r8 1.0
    neg
    ldc.r8 0.0
    call float64 [mscorlib]System.Double::MinNumber(float64, float64)
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
