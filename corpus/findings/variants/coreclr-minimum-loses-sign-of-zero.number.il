// known bug: coreclr-minimum-loses-sign-of-zero
// variant: It is `MinNumber`.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] int32)
    ldc.i4.2
    stloc.0
    ldc.r4 0.0
    ldloc.0
    ldc.i4.s -2
    add
    conv.r4
    ldc.r4 -1.0
    mul
    call float32 [mscorlib]System.Single::MinNumber(float32, float32)
    conv.r8
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
