// known bug: mono-lower-bounds-assertion
// symptom: An array of rank 2 with lower bounds fails an assertion.
// section: II.14.2
// wrong on: mono 6.8.0.105
// avoid: lower-bounds
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    newobj instance void int32[0...,0...]::.ctor(int32, int32, int32, int32)
    pop
    ret
  }
}
