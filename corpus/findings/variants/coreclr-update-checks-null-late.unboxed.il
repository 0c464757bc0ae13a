// known bug: coreclr-update-checks-null-late
// variant: The object comes from `unbox.any`.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public T1 extends [mscorlib]System.Object {
  .field public int32 f1
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldnull
    unbox.any T1
    ldflda int32 T1::f1
    dup
    ldind.i4
    ldc.i4.0
    ldc.i4.0
    div
    add
    stind.i4
    ret
  }
}
