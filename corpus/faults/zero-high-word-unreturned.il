// edx must be cleared, since the division has left its remainder there.
.assembly extern mscorlib {}
.assembly test {}

.method static int64 Test(int32, int32) noinlining {
  ldarg.0  ldarg.1  div  conv.u8  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4 17  ldc.i4.5
  call int64 Test(int32, int32)
  call void [mscorlib]System.Console::WriteLine(int64)
  ret
}
