// known bug: coreclr-logarithm-of-negative
// variant: Of a `nint`, and only when optimised.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldc.i4.m1
    conv.i
    call native int [mscorlib]System.IntPtr::Log2(native int)
    pop
    ret
  }
}
