// The high word of a small negative factor is not zero.
.assembly extern mscorlib {}
.assembly test {}

.method static int64 Test(int64) noinlining {
  ldarg.0  ldc.i8 -7  mul  ret
}

.method static void Main() {
  .entrypoint
  ldc.i8 3
  call int64 Test(int64)
  call void [mscorlib]System.Console::WriteLine(int64)
  ret
}
