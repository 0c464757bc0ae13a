// known bug: coreclr-bit-cast-of-small-load
// symptom: `UInt32BitsToSingle` of a byte that is loaded from memory reads four bytes.
// section: None
// wrong on: coreclr 10.0.12
.assembly extern System.Runtime {
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A)
}
.assembly extern System.Console {
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A)
}
.assembly repro {}

.class beforefieldinit Program extends [System.Runtime]System.Object {
  .method private hidebysig static void Main() {
    .entrypoint
    ldc.i4.2
    newarr [System.Runtime]System.Byte
    dup
    ldc.i4.1
    ldc.i4.1
    stelem.i1
    ldc.i4.0
    ldelem.u1
    call float32 [System.Runtime]System.BitConverter::UInt32BitsToSingle(uint32)
    conv.r8
    call int64 [System.Runtime]System.BitConverter::DoubleToInt64Bits(float64)
    call void [System.Console]System.Console::WriteLine(int64)
    ret
  }
}
