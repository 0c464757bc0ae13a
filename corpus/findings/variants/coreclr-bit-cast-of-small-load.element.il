// known bug: coreclr-bit-cast-of-small-load
// variant: The load is from an array.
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
    ldc.i4.4
    newarr char
    dup
    ldc.i4.3
    ldc.i4.1
    stelem.i2
    ldc.i4.2
    ldelem.u2
    call !!1 [System.Private.CoreLib]System.Runtime.CompilerServices.Unsafe::BitCast<int32, float32>(!!0)
    conv.r8
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
