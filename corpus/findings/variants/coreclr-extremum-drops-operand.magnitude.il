// known bug: coreclr-extremum-drops-operand
// variant: The method is MaxMagnitude.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.r8 (00 00 00 00 00 00 F8 FF) /* -nan */
    ldc.i4.0
    ldc.i4.0
    div.un
    conv.r8
    call float64 [mscorlib]System.Math::MaxMagnitude(float64, float64)
    pop
    ret
  }
}
