// known bug: mono-interp-grid-store-of-null
// variant: The elements are arrays.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] object)
    ldc.i4.1
    ldc.i4.1
    newobj instance void int32[][0...,0...]::.ctor(int32, int32)
    ldc.i4.0
    ldc.i4.0
    ldloc.0
    call instance void object[0...,0...]::Set(int32, int32, object)
    ret
  }
}
