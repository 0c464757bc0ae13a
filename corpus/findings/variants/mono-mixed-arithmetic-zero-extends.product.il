// known bug: mono-mixed-arithmetic-zero-extends
// variant: It is multiplied.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.1
    conv.i
    ldc.i8 0
    conv.u4
    not
    mul
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
