// known bug: coreclr-grid-of-arrays-store
// variant: The value is an `object[]`.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.1
    ldc.i4.1
    newobj instance void class Program[][0...,0...]::.ctor(int32, int32)
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    newarr object
    call instance void object[][0...,0...]::Set(int32, int32, object[])
    ret
  }
}
