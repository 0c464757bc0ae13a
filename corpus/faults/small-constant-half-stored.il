// Storing a small long clears the high word.
.assembly extern mscorlib {}
.assembly test {}

.method static void Set(int64&) noinlining {
  ldarg.0  ldc.i8 5  stind.i8  ret
}

.method static int64 Test(int64) noinlining {
  ldarga 0  call void Set(int64&)  ldarg.0  ret
}

.method static void Main() {
  .entrypoint
  ldc.i8 -1
  call int64 Test(int64)
  call void [mscorlib]System.Console::WriteLine(int64)
  ret
}
