// known bug: mono-checked-float-un
// symptom: `conv.ovf.*.un` of a float is refused by the JIT, and unsigned in the interpreter.
// section: III.3.29
// wrong on: mono 6.8.0.105
// wrong on: mono:interp 6.8.0.105
// avoid: checked-floats-un
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public Program extends [mscorlib]System.Object {
  .method public static void Main() {
    .entrypoint
    ldc.r8 -20.5
    call int32 Program::Narrow(float64)
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method public static int32 Narrow(float64) noinlining {
    ldarg.0
    conv.ovf.i2.un
    ret
  }
}
