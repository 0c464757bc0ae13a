// known bug: mono-x86-conv-r8-keeps-range
// symptom: `conv.r8` leaves a value with the x87's wider exponent, so a product that overflows is not infinite.
// section: I.12.1.3
// wrong on: mono 6.8.0.105
// only on: x86
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static float64 Scale(float64, float64) noinlining {
    ldarg.0
    ldarg.1
    mul
    conv.r8
    ldarg.1
    div
    conv.r8
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    ldc.r8 1.7976931348623157e+308
    ldc.r8 2.0
    call float64 Program::Scale(float64, float64)
    call bool [mscorlib]System.Double::IsInfinity(float64)
    call void [mscorlib]System.Console::WriteLine(bool)
    ret
  }
}
