// known bug: coreclr-uint64-to-float-rounds-twice
// symptom: `conv.r.un` of a large int64 rounds twice.
// section: III.3.27
// wrong on: coreclr 2.1.30 6.0.36 8.0.0
// fixed in: 10.0.12
// avoid: unsigned-rounding
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldc.i8 -9223372036854774783
    conv.r.un
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
