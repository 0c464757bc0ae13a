// With an arithmetic shift, this is no rotation.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32) noinlining {
  ldarg.0  ldc.i4.8  shl  ldarg.0  ldc.i4 24  shr  or  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4 0x80000000
  call int32 Test(int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
