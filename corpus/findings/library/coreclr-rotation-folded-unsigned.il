// known bug: coreclr-rotation-folded-unsigned
// symptom: `RotateLeft` of constants gives an int32 that later folding takes for positive.
// section: None
// wrong on: coreclr 8.0.0 10.0.12
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 16
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<uint16> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::Create(uint16, uint16, uint16, uint16, uint16, uint16, uint16, uint16, uint16, uint16, uint16, uint16, uint16, uint16, uint16, uint16)
    pop
    ldc.i4.m1
    ldc.i4.1
    call int32 [mscorlib]System.Int32::RotateLeft(int32, int32)
    ldc.i4.1
    shr
    ldc.i4.1
    add.ovf
    pop
    ret
  }
}
