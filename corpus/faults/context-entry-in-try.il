// Shared code finds the same types in a try block as outside one.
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

.method static int32 Which<T, U>(object) noinlining {
  .locals init (int32 r)
  ldarg.0  isinst !!T  ldnull  cgt.un  stloc r
  .try {
    ldarg.0  isinst !!U  ldnull  cgt.un  ldloc r  add  stloc r
    leave done
  } catch [mscorlib]System.Exception {
    pop  leave done
  }
done:
  ldloc r  ret
}

.method static int32 Test() noinlining {
  ldstr "text"  call int32 Which<class A, string>(object)  ret
}

.method static void Main() {
  .entrypoint
  nop
  call int32 Test()
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
