// known bug: coreclr-grid-of-arrays-store
// symptom: `Set` on an array of rank 2 whose elements are arrays does not check the type of the value.
// section: II.14.2
// wrong on: coreclr 2.1.30 6.0.36 8.0.0 10.0.12
// rarer without: covariant-grids
// corpus: throws System.ArrayTypeMismatchException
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
    newobj instance void class Program[][0...,0...]::.ctor(int32, int32)
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    newarr I1
    call instance void class I1[][0...,0...]::Set(int32, int32, class I1[])
    ret
  }
}
