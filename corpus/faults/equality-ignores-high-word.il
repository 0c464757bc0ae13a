// A low word of all ones does not make a long -1.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int64) noinlining {
  ldarg.0  ldc.i8 -1  ceq  ret
}

.method static void Main() {
  .entrypoint
  ldc.i8 0xffffffff
  call int32 Test(int64)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
