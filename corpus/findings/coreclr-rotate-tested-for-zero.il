// known bug: coreclr-rotate-tested-for-zero
// symptom: A rotation that is compared with zero gives the wrong answer.
// section: III.3.18
// wrong on: coreclr 10.0.12
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .maxstack 9
    ldc.i4.1
    call void Program::M1(int32)
    ret
  }

  .method public hidebysig static void M1(int32) {
    .maxstack 33
    ldarg.0
    conv.i8
    ldc.i4.s 31
    shr.un
    ldarg.0
    conv.i8
    ldc.i4.s 33
    shl
    xor
    brtrue.s IL_0010
    ldc.i4.m1
    br.s IL_0011
  IL_0010:
    ldc.i4.0
  IL_0011:
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
