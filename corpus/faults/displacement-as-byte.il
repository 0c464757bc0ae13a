// An offset of 128 takes more than a signed byte.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32[], int32) noinlining {
  ldarg.0  ldc.i4 28  ldc.i4.7  stelem.i4
  ldarg.0  ldarg.1  ldelem.i4  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4 64  newarr int32  ldc.i4 28
  call int32 Test(int32[], int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
