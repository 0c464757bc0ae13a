// x + 1 wraps around before it is compared.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32) noinlining {
  ldarg.0  ldc.i4.1  add  ldc.i4.5  clt  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4 0x7fffffff
  call int32 Test(int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
