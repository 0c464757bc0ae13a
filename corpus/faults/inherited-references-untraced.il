// The collector follows the fields that an object inherits.
.assembly extern mscorlib {}
.assembly test {}

.class public Base extends [mscorlib]System.Object {
  .field public object held
  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0  call instance void [mscorlib]System.Object::.ctor()  ret
  }
}

.class public Derived extends Base {
  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0  call instance void Base::.ctor()  ret
  }
}

.method static class Base Make() noinlining {
  newobj instance void Derived::.ctor()
  dup  ldc.i4.7  box int32  stfld object Base::held
  ldc.i4.0  box int32  pop  ret
}

.method static int32 Test(class Base) noinlining {
  .locals init (int32 i)
  call void [mscorlib]System.GC::Collect()
again:
  ldc.i4.0  box int32  pop
  ldloc i  ldc.i4.1  add  dup  stloc i  ldc.i4 100  blt again
  ldarg.0  ldfld object Base::held  unbox.any int32  ret
}

.method static void Main() {
  .entrypoint
  call class Base Make()
  call int32 Test(class Base)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
