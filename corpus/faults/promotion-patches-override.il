// An override stays in its slot when the method of the base class becomes hot.
.assembly extern mscorlib {}
.assembly test {}

.class public A extends [mscorlib]System.Object {
  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0  call instance void [mscorlib]System.Object::.ctor()  ret
  }
  .method public virtual instance int32 F() noinlining { ldc.i4.1  ret }
}

.class public B extends A {
  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0  call instance void A::.ctor()  ret
  }
  .method public virtual instance int32 F() noinlining { ldc.i4.2  ret }
}

.method static int32 Test(class A) noinlining nooptimization {
  ldarg.0  callvirt instance int32 A::F()  ret
}

.method static void Main() {
  .entrypoint
  newobj instance void B::.ctor()  call int32 Test(class A)  call void [mscorlib]System.Console::WriteLine(int32)
  newobj instance void A::.ctor()  call int32 Test(class A)  call void [mscorlib]System.Console::WriteLine(int32)
  newobj instance void A::.ctor()  call int32 Test(class A)  call void [mscorlib]System.Console::WriteLine(int32)
  newobj instance void A::.ctor()  call int32 Test(class A)  call void [mscorlib]System.Console::WriteLine(int32)
  newobj instance void B::.ctor()  call int32 Test(class A)  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
