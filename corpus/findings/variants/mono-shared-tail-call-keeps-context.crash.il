// known bug: mono-shared-tail-call-keeps-context
// variant: One of the type arguments is a large struct, and it crashes.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .size 520
}

.class public T2`1<T> extends [mscorlib]System.Object {
  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }

  .method public hidebysig instance !!0 M1<U>() noinlining {
    .locals init ([0] !!0)
    ldloc.0
    ret
  }

  .method public hidebysig instance !0 M2() {
    ldarg.0
    tail.
    callvirt instance !!0 class T2`1<!0>::M1<!0>()
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    newobj instance void class T2`1<int32>::.ctor()
    call instance !!0 class T2`1<int32>::M1<int32>()
    pop
    newobj instance void class T2`1<int32>::.ctor()
    call instance !0 class T2`1<int32>::M2()
    pop
    newobj instance void class T2`1<valuetype T1>::.ctor()
    call instance !0 class T2`1<valuetype T1>::M2()
    pop
    newobj instance void class T2`1<int32>::.ctor()
    callvirt instance !0 class T2`1<int32>::M2()
    pop
    ret
  }
}
