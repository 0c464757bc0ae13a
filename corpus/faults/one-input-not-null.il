// Only one of two ways allocates the object.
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

.method static int32 Test(int32) noinlining {
  .locals init (class A a)
  ldarg.0  brfalse join
  newobj instance void A::.ctor()  stloc a
join:
  ldloc a  ldfld int32 A::x  ret
}

.method static void Main() {
  .entrypoint
  .try {
    ldc.i4.0
    call int32 Test(int32)
    call void [mscorlib]System.Console::WriteLine(int32)
    leave done
  } catch [mscorlib]System.NullReferenceException {
    pop  ldstr "NullReference"  call void [mscorlib]System.Console::WriteLine(string)  leave done
  }
done:
  ret
}
