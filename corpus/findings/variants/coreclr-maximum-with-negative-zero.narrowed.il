// known bug: coreclr-maximum-with-negative-zero
// variant: The other operand is narrowed from a float64.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] float64, [1] float64)
    ldc.r8 1.0
    stloc.1
    ldloc.1
    conv.r4
    ldc.r4 (00 00 00 80) /* -0 */
    call float32 [mscorlib]System.Single::MaxNumber(float32, float32)
    conv.r8
    stloc.0
    ldloca.s 0
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
