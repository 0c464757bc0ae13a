// Only the low half of the int64 is divided.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int64) noinlining {
  ldarg.0  conv.i4  ldc.i4.7  div.un  ret
}

.method static void Main() {
  .entrypoint
  ldc.i8 0x100000001
  call int32 Test(int64)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
