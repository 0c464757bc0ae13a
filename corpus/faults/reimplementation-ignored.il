// A class that lists an interface again implements it afresh.
.assembly extern mscorlib {}
.assembly test {}

.class public interface abstract I {
  .method public newslot abstract virtual instance int32 F() {}
}

.class public A extends [mscorlib]System.Object implements I {
  .method public newslot virtual instance int32 F() {
    ldc.i4.1  ret
  }
  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0  call instance void [mscorlib]System.Object::.ctor()  ret
  }
}

.class public B extends A implements I {
  .method public newslot virtual instance int32 F() {
    ldc.i4.2  ret
  }
  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0  call instance void A::.ctor()  ret
  }
}

.method static int32 Test(class I) noinlining {
  ldarg.0  callvirt instance int32 I::F()  ret
}

.method static void Main() {
  .entrypoint
  newobj instance void B::.ctor()
  call int32 Test(class I)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
