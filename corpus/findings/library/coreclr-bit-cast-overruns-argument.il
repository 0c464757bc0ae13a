// known bug: coreclr-bit-cast-overruns-argument
// symptom: In the first tier, storing the bits of a float32 in a `uint16` argument crashes.
// section: None
// wrong on: coreclr 8.0.0 10.0.12
// mode: tier0
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.0
    call void Program::M2(uint16)
    ret
  }

  .method public hidebysig static float32 M1() {
    ldc.r4 0.0
    ret
  }

  .method public hidebysig static void M2(uint16) {
    call float32 Program::M1()
    call int32 [mscorlib]System.BitConverter::SingleToInt32Bits(float32)
    starg 0
    ret
  }
}
