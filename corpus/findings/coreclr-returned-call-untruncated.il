// known bug: coreclr-returned-call-untruncated
// symptom: When a call becomes a tail call, its `int8` result is returned as a `bool` unconverted.
// section: III.1.1.1
// wrong on: coreclr 2.1.30 6.0.36 8.0.0 10.0.12
// avoid: truncating-returns
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public Program extends [mscorlib]System.Object {
  .method public static void Main() {
    .entrypoint
    .maxstack 42
    call bool Program::Outer()
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }

  .method public static int8 Inner() {
    ldc.i8 0
    pop
    ldc.i4 128
    conv.u1
    ret
  }

  .method public static bool Outer() {
    .maxstack 20
    call int8 Program::Inner()
    ret
  }
}
