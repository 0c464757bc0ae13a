// -0 + 0 is +0.
.assembly extern mscorlib {}
.assembly test {}

.method static float64 Test(float64) noinlining {
  ldc.r8 1.0  ldarg.0  ldc.r8 0.0  add  div  ret
}

.method static void Main() {
  .entrypoint
  ldc.r8 float64(0x8000000000000000)
  call float64 Test(float64)
  call void [mscorlib]System.Console::WriteLine(float64)
  ret
}
