// known bug: mono-multiply-by-least-int32
// symptom: An int64 that is multiplied by the constant -2^31 gets the wrong sign.
// section: III.3.48
// wrong on: mono 6.8.0.105
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldc.i8 1
    ldc.i8 -2147483648
    mul
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
