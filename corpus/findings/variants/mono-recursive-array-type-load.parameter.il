// known bug: mono-recursive-array-type-load
// variant: A virtual method of a generic class has such a parameter.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public T1`1<T> extends [mscorlib]System.Object {
  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }

  .method public hidebysig virtual instance native int M1(class T1`1<int32>[][0...,0...]) {
    ldc.i4.0
    conv.i
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    newobj instance void class T1`1<int32>::.ctor()
    pop
    ret
  }
}
