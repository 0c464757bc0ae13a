// known bug: mono-recursive-array-type-load
// symptom: A generic class whose generic virtual method takes an array of that class cannot be loaded.
// section: II.9.2
// wrong on: mono 6.8.0.105
// wrong on: mono:interp 6.8.0.105
// signature: wrong-code (generic*
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public T1`1<T> extends [mscorlib]System.Object {
  .method public hidebysig virtual instance !!0 M1<U>(class T1`1<object>[][0...,0...]) {
    .locals init ([0] !!0)
    ldloc.0
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static class T1`1<object>[][0...,0...] f1

  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ret
  }
}
