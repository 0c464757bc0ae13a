// -0 is not all zero bits.
.assembly extern mscorlib {}
.assembly test {}

.method static float64 Test(int32) noinlining {
  ldc.r8 1.0
  ldarg.0  brtrue negative
  ldc.r8 2.0  br join
negative:
  ldc.r8 float64(0x8000000000000000)
join:
  div  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.1
  call float64 Test(int32)
  call void [mscorlib]System.Console::WriteLine(float64)
  ret
}
