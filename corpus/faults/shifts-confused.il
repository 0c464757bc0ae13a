// `shr` and `shr.un` differ for a negative number.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32) noinlining {
  ldarg.0  ldc.i4.3  shr  ldarg.0  ldc.i4.3  shr.un  xor  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.m1
  call int32 Test(int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
