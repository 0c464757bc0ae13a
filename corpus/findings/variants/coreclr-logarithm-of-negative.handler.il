// known bug: coreclr-logarithm-of-negative
// variant: It is in a `try`.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .try {
      ldc.i4.m1
      conv.i
      call native int [mscorlib]System.IntPtr::Log2(native int)
      leave IL_0011
    } catch [mscorlib]System.Object {
      leave IL_0011
    }
  IL_0011:
    ret
  }
}
