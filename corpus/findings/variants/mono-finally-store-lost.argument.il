// known bug: mono-finally-store-lost
// variant: `initobj` clears an argument.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.1
    conv.i
    call void Program::M1(native uint)
    ret
  }

  .method public hidebysig static void M1(native uint) {
    .try {
      leave.s IL_000b
    } finally {
      ldarga.s 0
      initobj native uint
      endfinally
    }
  IL_000b:
    ldarg.0
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
