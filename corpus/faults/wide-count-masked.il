// An int64 can be shifted by 32.
.assembly extern mscorlib {}
.assembly test {}

.method static int64 Test(int64) noinlining {
  ldarg.0  ldc.i4 32  shl  ret
}

.method static void Main() {
  .entrypoint
  ldc.i8 1
  call int64 Test(int64)
  call void [mscorlib]System.Console::WriteLine(int64)
  ret
}
