// known bug: mono-uint64-to-float-rounding
// symptom: `conv.r.un` of a large int64 rounds the wrong way.
// section: III.3.27
// wrong on: mono 6.8.0.105
// avoid: unsigned-rounding
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldc.i8 -31744
    conv.r.un
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
