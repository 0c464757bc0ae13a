// A branch on the result of a comparison makes the comparison itself. Its negation is true of NaN.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(float64 f, float64 g) noinlining {
  ldarg f  ldarg g  clt  brfalse other
  ldc.i4.1  ret
other:
  ldc.i4.2  ret
}

.method static void Main() {
  .entrypoint
  ldc.r8 float64(0x7ff8000000000000)  ldc.r8 1.0
  call int32 Test(float64, float64)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
