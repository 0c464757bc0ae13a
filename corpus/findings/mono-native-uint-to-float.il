// known bug: mono-native-uint-to-float
// symptom: `conv.r.un` of a `native int` is wrong from 2^63 on.
// section: III.3.27
// wrong on: mono 6.8.0.105
// avoid: native-uint-to-float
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
    conv.i
    call float64 Program::Convert(native int)
    ldc.r8 0.0
    cgt
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method public static float64 Convert(native int) noinlining {
    ldarg.0
    conv.r.un
    ldc.r8 1.0e+19
    sub
    ret
  }
}
