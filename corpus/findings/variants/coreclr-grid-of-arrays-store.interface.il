// known bug: coreclr-grid-of-arrays-store
// variant: `Address` is asked for an array of an interface.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public interface abstract I1 {}

.class public Program extends [mscorlib]System.Object
    implements I1 {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.1
    ldc.i4.1
    ldc.i4.1
    newobj instance void class Program[][0...,0...,0...]::.ctor(int32, int32, int32)
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    call instance class I1[]& class I1[][0...,0...,0...]::Address(int32, int32, int32)
    pop
    ret
  }
}
