// known bug: mono-recursive-array-type-load
// variant: Another class has a static field of that type.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed T1 extends [mscorlib]System.Object {
  .field public static object[] f1
  .field public static class T2`1<int64>[][] f2
}

.class public T2`1<T> extends [mscorlib]System.Object {
  .field public class T2`1<int64>[][] f3
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldsfld object[] T1::f1
    pop
    ret
  }
}
