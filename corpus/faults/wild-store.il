// Any subtraction is enough.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32, int32) noinlining {
  ldarg.0  ldarg.1  sub  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.5  ldc.i4.2
  call int32 Test(int32, int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
