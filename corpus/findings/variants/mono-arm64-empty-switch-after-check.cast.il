// known bug: mono-arm64-empty-switch-after-check
// variant: A cast of null follows, in optimised code.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32, [1] object)
    ldc.i4.0
    ldc.i4.0
    sub.ovf.un
    stloc.0
    ldloc.1
    unbox.any object
    pop
    ldloc.0
    pop
    ret
  }
}
