// known bug: coreclr-grid-store-checks-null-early
// variant: The value is a checked conversion.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldnull
    ldc.i4.0
    ldc.i4.0
    ldc.i4.m1
    conv.ovf.u1
    call instance void char[0...,0...]::Set(int32, int32, char)
    ret
  }
}
