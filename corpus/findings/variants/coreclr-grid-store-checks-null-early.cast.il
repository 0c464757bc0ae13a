// known bug: coreclr-grid-store-checks-null-early
// variant: The value is a field of what a cast gives.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public T1 extends [mscorlib]System.Object {
  .field public int32 f1
}

.class public abstract Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldnull
    ldc.i4.0
    ldc.i4.0
    newobj instance void object::.ctor()
    castclass T1
    ldfld int32 T1::f1
    call instance void bool[0...,0...]::Set(int32, int32, bool)
    ret
  }
}
