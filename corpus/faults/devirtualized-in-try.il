// A call in a try block is still virtual.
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

.method static int32 Test(class A) noinlining {
  .locals init (int32 r)
  .try {
    ldarg.0  callvirt instance int32 A::F()  stloc r
    leave done
  } catch [mscorlib]System.Exception {
    pop  leave done
  }
done:
  ldloc r  ret
}

.method static void Main() {
  .entrypoint
  newobj instance void B::.ctor()
  call int32 Test(class A)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
