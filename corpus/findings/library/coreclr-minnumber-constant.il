// known bug: coreclr-minnumber-constant
// symptom: `MinNumber` or `MaxNumber` with a constant operand lets a NaN through.
// section: None
// wrong on: coreclr 8.0.0
// fixed in: 10.0.12
// rarer without: float-extrema
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.r8 0.0
    ldc.r8 (00 00 00 00 00 00 F8 FF) /* -nan */
    add
    ldc.r8 0.0
    call float64 [mscorlib]System.Double::MaxNumber(float64, float64)
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
