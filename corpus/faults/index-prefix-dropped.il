// The third argument is in r8, which takes a prefix as an index.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32, int32, int32) noinlining {
  ldarg.0  ldarg.2  ldc.i4.2  shl  add  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.1  ldc.i4.2  ldc.i4 77
  call int32 Test(int32, int32, int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
