// known bug: coreclr-unsigned-difference-taken-for-positive
// symptom: A comparison takes the result of `add.ovf.un`, `sub.ovf.un` or `mul.ovf.un` to be below 2^31.
// section: III.3.65
// wrong on: coreclr 8.0.0
// fixed in: 10.0.12
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public Program extends [mscorlib]System.Object {
  .method public static void Main() {
    .entrypoint
    ldc.i4.0
    ldc.i4.m1
    call int32 Program::Zero()
    sub.ovf.un
    ble IL_0017
    ldstr "negative"
    call void [mscorlib]System.Console::WriteLine(string)
  IL_0017:
    ret
  }

  .method public static int32 Zero() noinlining {
    ldc.i4.0
    ret
  }
}
