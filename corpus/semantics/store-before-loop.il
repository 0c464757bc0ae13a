// A load may not be hoisted past a store that lies between a loop and the block that dominates it.
.assembly extern mscorlib {}
.assembly test {}

.class public G {
  .field public static int32 s
}

.method static int32 Test(int32 flag, int32 n) noinlining {
  .locals init (int32 sum)
  ldarg flag  brfalse again
  ldc.i4.7  stsfld int32 G::s
again:
  ldloc sum  ldsfld int32 G::s  add  stloc sum
  ldarg n  ldc.i4.1  sub  dup  starg n  brtrue again
  ldloc sum  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.1  ldc.i4.3
  call int32 Test(int32, int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
