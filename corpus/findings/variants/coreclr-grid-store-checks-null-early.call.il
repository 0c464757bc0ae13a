// known bug: coreclr-grid-store-checks-null-early
// variant: The array has rank 2, and the value comes from a call.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldnull
    ldc.i4.0
    ldc.i4.0
    call int32 Program::M1()
    call instance void int32[0...,0...]::Set(int32, int32, int32)
    ret
  }

  .method public hidebysig static int32 M1() noinlining {
    ldc.i8 0
    call void [mscorlib]System.Console::WriteLine(int64)
    ldc.i4.0
    ret
  }
}
