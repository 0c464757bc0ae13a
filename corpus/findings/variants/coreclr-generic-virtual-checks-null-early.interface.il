// known bug: coreclr-generic-virtual-checks-null-early
// variant: The constrained call is of an interface, without optimisation.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public interface abstract I1 {
  .method public hidebysig newslot abstract virtual instance void M1<U>(!!0) {}
}

.class public T2 extends [mscorlib]System.Object
    implements I1 {
  .method public hidebysig virtual instance void M1<U>(!!0) {
    ret
  }

  .method public hidebysig static class T2 M2() noinlining {
    ldc.i8 0
    call void [mscorlib]System.Console::WriteLine(int64)
    ldnull
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] class T2)
    ldloca.s 0
    call class T2 T2::M2()
    constrained. T2
    callvirt instance void I1::M1<class T2>(!!0)
    ret
  }
}
