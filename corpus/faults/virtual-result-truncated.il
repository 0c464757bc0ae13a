// A virtual call returns both words.
.assembly extern mscorlib {}
.assembly test {}

.class Source extends [mscorlib]System.Object {
  .method specialname rtspecialname instance void .ctor() { ldarg.0  call instance void [mscorlib]System.Object::.ctor()  ret }
  .method virtual instance int64 Get() { ldc.i8 0x500000001  ret }
}

.method static int64 Test(class Source) noinlining {
  ldarg.0  callvirt instance int64 Source::Get()  ret
}

.method static void Main() {
  .entrypoint
  newobj instance void Source::.ctor()
  call int64 Test(class Source)
  call void [mscorlib]System.Console::WriteLine(int64)
  ret
}
