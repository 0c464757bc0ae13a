// A call in a loop can change a static field.
.assembly extern mscorlib {}
.assembly test {}

.class public G {
  .field public static int32 s
}

.method static void Bump() noinlining {
  ldsfld int32 G::s  ldc.i4.1  add  stsfld int32 G::s  ret
}

.method static int32 Test(int32) noinlining {
  .locals init (int32 i, int32 r)
again:
  ldsfld int32 G::s  stloc r  call void Bump()
  ldloc i  ldc.i4.1  add  dup  stloc i  ldarg.0  blt again
  ldloc r  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.3
  call int32 Test(int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
