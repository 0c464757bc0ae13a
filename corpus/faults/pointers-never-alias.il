// Two references can be to one object.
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

.method static int32 Test(class A, class A) noinlining {
  ldarg.0  ldc.i4.1  stfld int32 A::x
  ldarg.1  ldc.i4.2  stfld int32 A::x
  ldarg.0  ldfld int32 A::x  ret
}

.method static void Main() {
  .entrypoint
  newobj instance void A::.ctor()  dup
  call int32 Test(class A, class A)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
