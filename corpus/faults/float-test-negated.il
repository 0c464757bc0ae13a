// NaN is not less than 1, and not at least 1 either.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(float64) noinlining {
  ldarg.0  ldc.r8 1.0  clt  brfalse yes
  ldc.i4.0  ret
yes:
  ldc.i4.1  ret
}

.method static void Main() {
  .entrypoint
  ldc.r8 float64(0x7ff8000000000000)
  call int32 Test(float64)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
