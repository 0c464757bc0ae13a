// A long can be shifted by more than 31.
.assembly extern mscorlib {}
.assembly test {}

.method static int64 Test(int64, int32) noinlining {
  ldarg.0  ldarg.1  shr.un  ret
}

.method static void Main() {
  .entrypoint
  ldc.i8 0x500000000  ldc.i4 33
  call int64 Test(int64, int32)
  call void [mscorlib]System.Console::WriteLine(int64)
  ret
}
