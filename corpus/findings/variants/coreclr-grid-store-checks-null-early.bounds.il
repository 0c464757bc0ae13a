// known bug: coreclr-grid-store-checks-null-early
// variant: The bounds are checked before the value is computed.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public T1 extends [mscorlib]System.Object {
  .field public int64[] f1
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    newobj instance void int64[][0...,0...,0...]::.ctor(int32, int32, int32)
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldnull
    ldfld int64[] T1::f1
    call instance void int64[][0...,0...,0...]::Set(int32, int32, int32, int64[])
    ret
  }
}
