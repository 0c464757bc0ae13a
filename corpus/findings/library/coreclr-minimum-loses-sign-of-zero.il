// known bug: coreclr-minimum-loses-sign-of-zero
// symptom: `Min` with a constant zero gives the zero of the wrong sign.
// section: None
// wrong on: coreclr 10.0.12
// rarer without: float-extrema
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] int64)
    ldc.r8 (00 00 00 00 00 00 00 80) /* -0 */
    ldloc.0
    conv.r8
    call float64 [mscorlib]System.Double::Min(float64, float64)
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
