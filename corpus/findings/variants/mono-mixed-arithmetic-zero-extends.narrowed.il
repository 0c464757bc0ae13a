// known bug: mono-mixed-arithmetic-zero-extends
// variant: The int32 is the low half of an int64.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldc.i8 -1
    conv.u4
    ldc.i4.0
    conv.i
    add
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
