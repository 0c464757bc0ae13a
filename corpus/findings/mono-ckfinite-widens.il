// known bug: mono-ckfinite-widens
// symptom: `ckfinite` turns a float32 into a float64.
// section: III.3.24, de facto
// wrong on: mono 6.8.0.105
// avoid: ckfinite
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldc.r4 -67503624.0
    ckfinite
    ldc.r4 1.0
    add
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
