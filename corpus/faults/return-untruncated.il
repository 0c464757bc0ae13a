// A small result is truncated by `ret`.
.assembly extern mscorlib {}
.assembly test {}

.method static int8 Test(int32) noinlining {
  ldarg.0  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4 300
  call int8 Test(int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
