// known bug: mono-inherited-override-wins
// symptom: A base class's `.override` is called in place of the method of a class that lists the interface again.
// section: II.12.2
// wrong on: mono 6.8.0.105
// wrong on: mono:interp 6.8.0.105
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public interface abstract I1 {
  .method public hidebysig newslot abstract virtual instance int64 M1() {}
}

.class public T2 extends [mscorlib]System.Object
    implements I1 {
  .method public hidebysig virtual instance int64 M2() {
    .override method instance int64 I1::M1()
    ldc.i8 0
    ret
  }
}

.class public T3 extends T2
    implements I1 {
  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }

  .method public hidebysig virtual instance int64 M1() {
    ldc.i8 0
    call void [mscorlib]System.Console::WriteLine(int64)
    ldc.i8 0
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    newobj instance void T3::.ctor()
    callvirt instance int64 I1::M1()
    pop
    ret
  }
}
