// known bug: mono-interface-override-takes-slot
// symptom: An `.override` of an interface method also replaces the method of the base class that implemented it.
// section: II.10.3.2
// wrong on: mono 6.8.0.105
// wrong on: mono:interp 6.8.0.105
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.class interface public abstract I1 {
  .method public hidebysig newslot abstract virtual instance int32 M1() {}
}
.class public abstract T2 extends [mscorlib]System.Object implements I1 {
  .method public hidebysig virtual instance int32 M1() {
    ldc.i4.2
    ret
  }
}
.class public T3 extends T2 {
  .method public hidebysig virtual instance int32 M2() {
    .override I1::M1
    ldc.i4.3
    ret
  }
  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }
}
.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    newobj instance void T3::.ctor()
    callvirt instance int32 T2::M1()
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
