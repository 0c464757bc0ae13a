// The call that makes a method hot passes all its arguments.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(float64, float64) noinlining {
  ldarg.1  conv.i4  ret
}

.method static void Main() {
  .entrypoint
  ldc.r8 1  ldc.r8 2  call int32 Test(float64, float64)  call void [mscorlib]System.Console::WriteLine(int32)
  ldc.r8 1  ldc.r8 2  call int32 Test(float64, float64)  call void [mscorlib]System.Console::WriteLine(int32)
  ldc.r8 1  ldc.r8 2  call int32 Test(float64, float64)  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
