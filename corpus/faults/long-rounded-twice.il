// As a float64 this lies just between two float32 values, and as an int64 it does not.
.assembly extern mscorlib {}
.assembly test {}

.method static int64 Test(int64) noinlining {
  ldarg.0  conv.r4  conv.i8  ret
}

.method static void Main() {
  .entrypoint
  ldc.i8 0x1000001000000001
  call int64 Test(int64)
  call void [mscorlib]System.Console::WriteLine(int64)
  ret
}
