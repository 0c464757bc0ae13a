// known bug: coreclr-grid-of-arrays-store
// variant: `Address` does not check the type of the elements.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.1
    ldc.i4.1
    ldc.i4.1
    newobj instance void object[][][0...,0...,0...]::.ctor(int32, int32, int32)
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    call instance object[]& object[][0...,0...,0...]::Address(int32, int32, int32)
    pop
    ret
  }
}
