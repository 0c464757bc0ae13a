// known bug: mono-negative-lower-bound
// symptom: A negative lower bound throws `OverflowException`.
// section: II.14.2
// wrong on: mono 6.8.0.105
// wrong on: mono:interp 6.8.0.105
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
    ldc.i4.m1
    ldc.i4.0
    newobj instance void int8[0...,0...,0...]::.ctor(int32, int32, int32, int32, int32, int32)
    pop
    ret
  }
}
