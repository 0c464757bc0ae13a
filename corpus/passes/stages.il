// A loop with a call, a float constant and an unsigned conversion, which x86-64 lacks.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Kept(int32) noinlining { ldarg.0  ret }

.method static float64 Test(int32 n) noinlining {
  .locals init (float64 sum)
again:
  ldarg n  call int32 Kept(int32)  conv.u8  conv.r.un  ldc.r8 0.5  mul  ldloc sum  add  stloc sum
  ldarg n  ldc.i4.1  sub  dup  starg n  brtrue again
  ldloc sum  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.3
  call float64 Test(int32)
  call void [mscorlib]System.Console::WriteLine(float64)
  ret
}
