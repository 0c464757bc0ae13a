// known bug: coreclr-maximum-with-negative-zero
// symptom: `MaxNumber` of a positive number and a constant -0.0 gives zero.
// section: None
// wrong on: coreclr 8.0.0 10.0.12
// needs: avx512vl
// rarer without: float-extrema
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] float64)
    ldc.r8 1.0
    stloc.0
    ldloc.0
    ldc.r8 (00 00 00 00 00 00 00 80) /* -0 */
    call float64 [mscorlib]System.Double::MaxNumber(float64, float64)
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
