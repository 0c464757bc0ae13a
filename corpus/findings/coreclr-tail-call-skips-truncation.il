// known bug: coreclr-tail-call-skips-truncation
// symptom: When a call is inlined, an `int8` that is passed as a `char` is not converted.
// section: III.1.1.1
// wrong on: coreclr 2.1.30 6.0.36 8.0.0 10.0.12
// avoid: truncating-arguments
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.m1
    call void Program::M2(int8)
    ret
  }

  .method public static void M1(char) {
    ldarg.0
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }

  .method public hidebysig static void M2(int8) noinlining {
    ldarg.0
    call void Program::M1(char)
    ret
  }
}
