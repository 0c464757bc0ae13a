// Twelve values live across a call, so seven are spilled.
.assembly extern mscorlib {}
.assembly test {}

.class public G {
  .field public static int32 s
}

.method static void Bump() noinlining {
  ldsfld int32 G::s  ldc.i4.1  add  stsfld int32 G::s  ret
}

.method static int32 Test(int32) noinlining {
  .maxstack 16
  ldarg.0  ldc.i4 101  mul
  ldarg.0  ldc.i4 102  mul
  ldarg.0  ldc.i4 103  mul
  ldarg.0  ldc.i4 104  mul
  ldarg.0  ldc.i4 105  mul
  ldarg.0  ldc.i4 106  mul
  ldarg.0  ldc.i4 107  mul
  ldarg.0  ldc.i4 108  mul
  ldarg.0  ldc.i4 109  mul
  ldarg.0  ldc.i4 110  mul
  ldarg.0  ldc.i4 111  mul
  ldarg.0  ldc.i4 112  mul
  call void Bump()
  add  add  add  add  add  add  add  add  add  add  add  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.3
  call int32 Test(int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
