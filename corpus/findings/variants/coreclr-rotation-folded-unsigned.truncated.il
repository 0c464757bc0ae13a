// known bug: coreclr-rotation-folded-unsigned
// variant: The result is compared with a truncated integer.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype [System.Private.CoreLib]System.Half)
    ldloc.0
    call int32 valuetype [System.Private.CoreLib]System.Half::ILogB(valuetype [System.Private.CoreLib]System.Half)
    conv.i2
    call int32 [mscorlib]System.Int32::CreateTruncating<int16>(!!0)
    ldc.i4.1
    ldc.i4.1
    call int32 [mscorlib]System.Int32::RotateRight(int32, int32)
    ble.s IL_0020
    ldc.r8 0.0
    br.s IL_0029
  IL_0020:
    ldc.r8 1.0
  IL_0029:
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
