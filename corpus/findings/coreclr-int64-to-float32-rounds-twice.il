// known bug: coreclr-int64-to-float32-rounds-twice
// symptom: `conv.r4` of a constant int64 rounds twice.
// section: III.3.27
// wrong on: coreclr 2.1.30 6.0.36
// fixed in: 8.0.0
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldc.i8 -1152921573326323714
    conv.r4
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
