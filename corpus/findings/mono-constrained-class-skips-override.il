// known bug: mono-constrained-class-skips-override
// symptom: A `constrained.` call of an interface method, on a class, ignores the `.override` of a derived class.
// section: III.2.1
// wrong on: mono 6.8.0.105
// wrong on: mono:interp 6.8.0.105
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public interface abstract I1 {
  .method public hidebysig newslot abstract virtual instance void M1() {}
}

.class public abstract T2 extends [mscorlib]System.Object
    implements I1 {
  .method public hidebysig newslot virtual instance void M1() {
    ret
  }
}

.class public T3 extends T2 {
  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }

  .method public hidebysig virtual instance void M2() {
    .override method instance void I1::M1()
    ldc.i4.0
    call void [mscorlib]System.Console::WriteLine(int32)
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
    callvirt instance void I1::M1()
    ret
  }
}
