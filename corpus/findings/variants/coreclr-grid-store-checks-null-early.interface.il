// known bug: coreclr-grid-store-checks-null-early
// variant: The value comes from a call through an interface.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public interface abstract I1 {
  .method public hidebysig newslot abstract virtual instance int32 M1() {}
}

.class public T2 extends [mscorlib]System.Object
    implements I1 {
  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }

  .method public hidebysig virtual instance int32 M1() noinlining {
    ldc.i8 0
    call void [mscorlib]System.Console::WriteLine(int64)
    ldc.i4.0
    ret
  }
}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldnull
    ldc.i4.0
    ldc.i4.0
    newobj instance void T2::.ctor()
    callvirt instance int32 I1::M1()
    ldc.i4.0
    and
    call instance void bool[0...,0...]::Set(int32, int32, bool)
    ret
  }
}
