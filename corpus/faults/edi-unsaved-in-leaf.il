// A method that uses edi keeps it for its caller.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32, int32, int32) noinlining {
  ldarg.0  ldarg.1  mul  ldarg.2  add  ldarg.0  xor  ldarg.1  sub  ldarg.2  mul  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.3  ldc.i4.5  ldc.i4.7
  call int32 Test(int32, int32, int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
