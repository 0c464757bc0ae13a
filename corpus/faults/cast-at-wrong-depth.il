// An object is an instance of its own class.
.assembly extern mscorlib {}
.assembly test {}

.class public A extends [mscorlib]System.Object {
  .field public int32 x
  .method public newslot virtual instance int32 F() {
    ldc.i4.1  ret
  }
  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0  call instance void [mscorlib]System.Object::.ctor()  ret
  }
}

.class public B extends A {
  .method public virtual instance int32 F() {
    ldc.i4.2  ret
  }
  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0  call instance void A::.ctor()  ret
  }
}

.method static int32 Test(object) noinlining {
  ldarg.0  isinst B  brtrue yes
  ldc.i4.0  ret
yes:
  ldc.i4.1  ret
}

.method static void Main() {
  .entrypoint
  newobj instance void B::.ctor()
  call int32 Test(object)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
