// +0 and -0 compare equal, and are two constants.
.assembly extern mscorlib {}
.assembly test {}

.method static float64 Test(float64) noinlining {
  ldarg.0  ldc.r8 0.0  div
  ldarg.0  ldc.r8 float64(0x8000000000000000)  div
  mul  ret
}

.method static void Main() {
  .entrypoint
  ldc.r8 1.0
  call float64 Test(float64)
  call void [mscorlib]System.Console::WriteLine(float64)
  ret
}
