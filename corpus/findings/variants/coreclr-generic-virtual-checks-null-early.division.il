// known bug: coreclr-generic-virtual-checks-null-early
// variant: The argument is a division.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public T1 extends [mscorlib]System.Object {
  .method public hidebysig virtual instance void M1<U>(native uint) {
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldnull
    ldc.i4.0
    conv.i
    ldc.i4.0
    conv.i
    rem.un
    callvirt instance void T1::M1<float64>(native uint)
    ret
  }
}
