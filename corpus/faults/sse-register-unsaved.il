// Three floats live across a call.
.assembly extern mscorlib {}
.assembly test {}

.class public G {
  .field public static int32 s
}

.method static void Bump() noinlining {
  ldsfld int32 G::s  ldc.i4.1  add  stsfld int32 G::s  ret
}

.method static float64 Test(float64) noinlining {
  ldarg.0  ldc.r8 3.0  mul
  ldarg.0  ldc.r8 5.0  mul
  ldarg.0  ldc.r8 7.0  mul
  call void Bump()
  add  add  ret
}

.method static void Main() {
  .entrypoint
  ldc.r8 2.5
  call float64 Test(float64)
  call void [mscorlib]System.Console::WriteLine(float64)
  ret
}
