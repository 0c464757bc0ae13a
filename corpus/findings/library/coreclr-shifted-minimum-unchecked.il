// known bug: coreclr-shifted-minimum-unchecked
// symptom: An index that is a negative `Math.Min` of `int16`, shifted right without its sign, loses its bounds check.
// section: None
// wrong on: coreclr 10.0.12
.assembly extern System.Runtime {
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A)
}
.assembly repro {}

.class public beforefieldinit Program extends [System.Runtime]System.Object {
  .method public hidebysig static int32 M1(int32 a1) {
    .maxstack 33
    ldc.i4.1
    newarr [System.Runtime]System.Int32
    ldarg.0
    conv.i2
    ldc.i4.0
    call int16 [System.Runtime]System.Math::Min(int16, int16)
    ldc.i4.s 16
    shr.un
    ldelem.i4
    ret
  }

  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .maxstack 2
    ldc.i4.m1
    call int32 Program::M1(int32)
    pop
    ret
  }
}
