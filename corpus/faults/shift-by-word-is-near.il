// A shift by 32 moves the low word into the high one.
.assembly extern mscorlib {}
.assembly test {}

.method static int64 Test(int64) noinlining {
  ldarg.0  ldc.i4 32  shl  ret
}

.method static void Main() {
  .entrypoint
  ldc.i8 5
  call int64 Test(int64)
  call void [mscorlib]System.Console::WriteLine(int64)
  ret
}
