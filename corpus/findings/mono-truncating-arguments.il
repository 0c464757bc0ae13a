// known bug: mono-truncating-arguments
// symptom: An int32 that is passed as a smaller type is not truncated.
// section: III.1.6
// wrong on: mono 6.8.0.105
// avoid: truncating-arguments
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public Program extends [mscorlib]System.Object {
  .method public static void Main() {
    .entrypoint
    ldc.i4 32768
    call void Program::Show(int16)
    ret
  }

  .method public static void Show(int16) noinlining {
    ldarg.0
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ldarg.0
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
