// known bug: mono-interface-override-takes-slot
// variant: The method is called through a delegate.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public interface abstract I1 {
  .method public hidebysig newslot abstract virtual instance uint8 M1(native int, native int) {}
}

.class public abstract T2 extends [mscorlib]System.Object
    implements I1 {
  .method public hidebysig virtual instance uint8 M1(native int, native int) {
    ldc.i8 0
    call void [mscorlib]System.Console::WriteLine(int64)
    ldc.i4.0
    ret
  }
}

.class public T3 extends T2 {
  .method public hidebysig virtual instance uint8 M2(native int, native int) {
    .override method instance uint8 I1::M1(native int, native int)
    ldc.i4.0
    ret
  }

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }
}

.class public sealed T4 extends [mscorlib]System.MulticastDelegate {
  .method public hidebysig specialname rtspecialname instance void .ctor(object, native int) runtime {}

  .method public hidebysig newslot virtual instance uint8 Invoke(native int, native int) runtime {}
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] class T4)
    newobj instance void T3::.ctor()
    dup
    ldvirtftn instance uint8 T2::M1(native int, native int)
    newobj instance void T4::.ctor(object, native int)
    stloc.0
    ldloca.s 0
    ldc.i4.0
    conv.i
    ldc.i4.0
    conv.i
    constrained. T4
    callvirt instance uint8 T4::Invoke(native int, native int)
    pop
    ret
  }
}
