// known bug: mono-interp-float-argument-unconverted
// symptom: A float32 that is passed as a float64 is not converted.
// section: III.1.6
// wrong on: mono:interp 6.8.0.105
// avoid: mixed-floats
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public Program extends [mscorlib]System.Object {
  .method public static void Main() {
    .entrypoint
    ldc.r4 1.0
    call void Program::Show(float64)
    ret
  }

  .method public static void Show(float64) noinlining {
    ldarg.0
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
