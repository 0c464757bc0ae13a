// known bug: mono-widening-zero-extends
// variant: It is the argument of a recursive call.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.1
    ldc.i4.0
    call int32 Program::M1(int32, native int)
    pop
    ret
  }

  .method public hidebysig static int32 M1(int32, native int) {
    ldarg.1
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ldarg.0
    brfalse.s IL_0014
    ldc.i4.0
    ldarg.0
    ldc.i4.2
    sub
    call int32 Program::M1(int32, native int)
    ret
  IL_0014:
    ldc.i4.0
    ret
  }
}
