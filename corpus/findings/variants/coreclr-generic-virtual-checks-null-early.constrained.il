// known bug: coreclr-generic-virtual-checks-null-early
// variant: The call has the prefix `constrained.`.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public T1 extends [mscorlib]System.Object {
  .method public hidebysig virtual instance void M1<U>(!!0) {
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] class T1)
    ldloca.s 0
    ldc.i4.m1
    ldc.i4.1
    add.ovf.un
    constrained. T1
    callvirt instance void T1::M1<int32>(!!0)
    ret
  }
}
