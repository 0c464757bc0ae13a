// A call that has only met objects throws NullReferenceException for null.
.assembly extern mscorlib {}
.assembly test {}

.class public A extends [mscorlib]System.Object {
  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0  call instance void [mscorlib]System.Object::.ctor()  ret
  }
  .method public virtual instance int32 F() { ldc.i4.1  ret }
}

.method static int32 Test(class A) noinlining {
  ldarg.0  callvirt instance int32 A::F()  ret
}

.method static void Main() {
  .entrypoint
  newobj instance void A::.ctor()  call int32 Test(class A)  call void [mscorlib]System.Console::WriteLine(int32)
  newobj instance void A::.ctor()  call int32 Test(class A)  call void [mscorlib]System.Console::WriteLine(int32)
  .try {
    ldnull  call int32 Test(class A)  pop  leave done
  } catch [mscorlib]System.NullReferenceException {
    pop  ldc.i4.0  call void [mscorlib]System.Console::WriteLine(int32)  leave done
  }
  done:
  ret
}
