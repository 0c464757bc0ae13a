// A long is passed with its low word first, whatever comes before it.
.assembly extern mscorlib {}
.assembly test {}

.method static int64 Test(float32, int64) noinlining {
  ldarg.1  ret
}

.method static void Main() {
  .entrypoint
  ldc.r4 1  ldc.i8 5
  call int64 Test(float32, int64)
  call void [mscorlib]System.Console::WriteLine(int64)
  ret
}
