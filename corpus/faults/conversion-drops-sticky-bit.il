// The lowest bit of a large unsigned number decides a tie.
.assembly extern mscorlib {}
.assembly test {}

.method static float64 Test(int64) noinlining {
  ldarg.0  conv.r.un  ldc.r8 9223372036854775808.0  sub  ret
}

.method static void Main() {
  .entrypoint
  ldc.i8 0x8000000000000401
  call float64 Test(int64)
  call void [mscorlib]System.Console::WriteLine(float64)
  ret
}
