// known bug: coreclr-logarithm-of-negative
// variant: A handler is waiting, and the method is wrong without optimisation too.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .try {
      ldc.i8 -1
      call int64 [mscorlib]System.Int64::Log2(int64)
      leave IL_0018
    } catch [mscorlib]System.Object {
      leave IL_0018
    }
  IL_0018:
    ret
  }
}
