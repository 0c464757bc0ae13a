// known bug: mono-mixed-floats
// symptom: A float32 that is multiplied with a float64 is not converted.
// section: III.1.5
// wrong on: mono 6.8.0.105
// avoid: mixed-floats
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldc.r8 0.0
    ldc.r4 -1.0
    mul
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
