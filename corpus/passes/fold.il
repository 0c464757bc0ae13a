// Constants fold, and so do integer identities. Adding zero to a float stays, since it changes -0.
.assembly extern mscorlib {}
.assembly test {}

.method static float64 Test(int32 a, float64 f) noinlining {
  ldc.i4.6  ldc.i4.7  mul  ldarg a  ldarg a  xor  add  ldarg a  ldc.i4.1  mul  add  conv.r8
  ldarg f  ldc.r8 0.0  add  mul  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.5  ldc.r8 2.0
  call float64 Test(int32, float64)
  call void [mscorlib]System.Console::WriteLine(float64)
  ret
}
