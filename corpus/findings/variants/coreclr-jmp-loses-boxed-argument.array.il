// known bug: coreclr-jmp-loses-boxed-argument
// variant: What is allocated on the stack is an array.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldnull
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    call int64 Program::M2(uint32[], int32, int32, int32)
    pop
    ret
  }

  .method public hidebysig static int64 M1(uint32[], int32, int32, int32) {
    ldarg.0
    ldc.i4.0
    ldelem uint32
    call void [mscorlib]System.Console::WriteLine(int32)
    ldc.i8 0
    ret
  }

  .method public hidebysig static int64 M2(uint32[], int32, int32, int32) {
    ldc.i4.1
    newarr uint32
    starg.s 0
    jmp int64 Program::M1(uint32[], int32, int32, int32)
  }
}
