// known bug: mono-constrained-class-skips-override
// variant: The derived class lists the interface again.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public interface abstract I1 {
  .method public hidebysig newslot abstract virtual instance native int M1() {}
}

.class public abstract T2 extends [mscorlib]System.Object
    implements I1 {
  .method public hidebysig virtual final instance native int M1() {
    ldc.i4.0
    conv.i
    ret
  }
}

.class public T3 extends T2
    implements I1 {
  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }

  .method public hidebysig newslot virtual instance native int M1() {
    ldc.i8 0
    call void [mscorlib]System.Console::WriteLine(int64)
    ldc.i4.0
    conv.i
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] class T2)
    newobj instance void T3::.ctor()
    stloc.0
    ldloca.s 0
    constrained. T2
    callvirt instance native int I1::M1()
    pop
    ret
  }
}
