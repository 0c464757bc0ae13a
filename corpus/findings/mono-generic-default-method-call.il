// known bug: mono-generic-default-method-call
// symptom: `call` of a method of a generic interface, from shared code, fails an assertion.
// section: II.12
// wrong on: mono 6.8.0.105
// avoid: default-methods
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public interface abstract I1`1<T> {
  .method public hidebysig instance !0 M1() noinlining {
    .locals init ([0] !0)
    ldloc.0
    ret
  }
}

.class public T2`1<T> extends [mscorlib]System.Object
    implements class I1`1<!0> {
  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }

  .method public hidebysig newslot virtual instance !0 M1() noinlining {
    newobj instance void class T2`1<!0>::.ctor()
    call instance !0 class I1`1<!0>::M1()
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    newobj instance void class T2`1<object>::.ctor()
    call instance !0 class T2`1<object>::M1()
    pop
    ret
  }
}
