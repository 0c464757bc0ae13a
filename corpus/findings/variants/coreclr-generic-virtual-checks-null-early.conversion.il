// known bug: coreclr-generic-virtual-checks-null-early
// variant: The argument is a checked conversion.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public interface abstract I1 {
  .method public hidebysig virtual instance void M1<U>(int32) {
    ret
  }
}

.class public sealed Program extends [mscorlib]System.Object
    implements I1 {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] class Program)
    ldloca.s 0
    ldc.i4.m1
    conv.ovf.u2
    constrained. Program
    callvirt instance void I1::M1<object>(int32)
    ret
  }
}
