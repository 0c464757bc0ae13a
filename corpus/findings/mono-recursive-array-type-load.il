// known bug: mono-recursive-array-type-load
// symptom: A class that refers to an array of arrays of itself, or of a subclass, cannot be loaded.
// section: II.14.2
// wrong on: mono 6.8.0.105
// wrong on: mono:interp 6.8.0.105
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public T1 extends [mscorlib]System.Object {
  .field public class T2[][0...,0...] f1
}

.class public T2 extends T1 {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static class T2[][0...,0...] f2

  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ret
  }
}
