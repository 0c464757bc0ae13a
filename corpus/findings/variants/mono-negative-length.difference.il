// known bug: mono-negative-length
// variant: The length is a difference.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32)
    ldloc.0
    ldc.i4.1
    sub
    newarr [mscorlib]System.Double
    pop
    ret
  }
}
