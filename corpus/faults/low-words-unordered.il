// Where the high words are equal, the low ones decide.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int64) noinlining {
  ldarg.0  ldc.i8 10  blt.un less
  ldc.i4.0  ret
less:
  ldc.i4.1  ret
}

.method static void Main() {
  .entrypoint
  ldc.i8 9
  call int32 Test(int64)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
