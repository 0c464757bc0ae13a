// This mask is no sign-extended 32-bit immediate.
.assembly extern mscorlib {}
.assembly test {}

.method static int64 Test(int64) noinlining {
  ldarg.0  ldc.i8 0xffff0000  and  ret
}

.method static void Main() {
  .entrypoint
  ldc.i8 -1
  call int64 Test(int64)
  call void [mscorlib]System.Console::WriteLine(int64)
  ret
}
