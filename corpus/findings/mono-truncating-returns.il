// known bug: mono-truncating-returns
// symptom: An int32 that is returned as a smaller type is not truncated.
// section: III.1.6
// wrong on: mono 6.8.0.105
// wrong on: mono:interp 6.8.0.105
// avoid: truncating-returns
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    call int8 Program::M1()
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }

  .method public hidebysig static int8 M1() {
    ldc.i4 -32768
    ret
  }
}
