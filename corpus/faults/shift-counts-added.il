// Two shifts can move out all the bits, which one cannot.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32) noinlining {
  ldarg.0  ldc.i4 20  shl  ldc.i4 20  shl  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.1
  call int32 Test(int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
