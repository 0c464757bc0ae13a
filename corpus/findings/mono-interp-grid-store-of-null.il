// known bug: mono-interp-grid-store-of-null
// symptom: `Set` on an array of rank 2 throws `ArrayTypeMismatchException` for the null that `isinst` gives.
// section: II.14.2
// wrong on: mono:interp 6.8.0.105
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] object)
    ldc.i4.1
    ldc.i4.1
    newobj instance void class Program[0...,0...]::.ctor(int32, int32)
    ldc.i4.0
    ldc.i4.0
    ldloc.0
    isinst Program
    call instance void class Program[0...,0...]::Set(int32, int32, class Program)
    ret
  }
}
