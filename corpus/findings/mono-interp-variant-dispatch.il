// known bug: mono-interp-variant-dispatch
// symptom: A call through a variant interface prefers the base class's match to the derived class's.
// section: II.12.2
// wrong on: mono 6.8.0.105
// wrong on: mono:interp 6.8.0.105
// avoid: variance
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public interface abstract I1 {}

.class public T2 extends [mscorlib]System.Object
    implements I1, class I3`1<class I1> {
  .method public hidebysig virtual instance class I1 M1() {
    .override method instance !0 class I3`1<class I1>::M2()
    ldnull
    ret
  }
}

.class public interface abstract I3`1<+ T> {
  .method public hidebysig newslot abstract virtual instance !0 M2() {}
}

.class public T4 extends T2
    implements class I3`1<class T2> {
  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }

  .method public hidebysig virtual instance class T2 M1() {
    .override method instance !0 class I3`1<class T2>::M2()
    ldc.i8 0
    call void [mscorlib]System.Console::WriteLine(int64)
    ldnull
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    newobj instance void T4::.ctor()
    callvirt instance !0 class I3`1<class I1>::M2()
    pop
    ret
  }
}
