// The counter carries into its high word.
.assembly extern mscorlib {}
.assembly test {}

.method static int64 Test(int64, int32) noinlining {
again:
  ldarg.0  ldc.i8 3  add  starg 0
  ldarg.1  ldc.i4.1  sub  dup  starg 1  brtrue again
  ldarg.0  ret
}

.method static void Main() {
  .entrypoint
  ldc.i8 0xfffffffc  ldc.i4.2
  call int64 Test(int64, int32)
  call void [mscorlib]System.Console::WriteLine(int64)
  ret
}
