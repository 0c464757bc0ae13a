// known bug: mono-interp-widening-leaves-garbage
// symptom: An int32 that is passed or stored as a `native int` has garbage in its upper half.
// section: III.1.6
// wrong on: mono:interp 6.8.0.105
// avoid: implicit-widening
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public Program extends [mscorlib]System.Object {
  .method public static void Main() {
    .entrypoint
    ldc.i4.m1
    call void Program::Show(native int)
    ret
  }

  .method public static void Show(native int) noinlining {
    ldarg.0
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
