// Two instances share code, and each has its own generic context.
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

.method static int32 Is<T>(object) noinlining {
  ldarg.0  isinst !!T  ldnull  cgt.un  ret
}

.method static int32 Test(object) noinlining {
  ldarg.0  call int32 Is<string>(object)
  ldarg.0  call int32 Is<class A>(object)
  add  ret
}

.method static void Main() {
  .entrypoint
  ldstr "text"
  call int32 Test(object)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
