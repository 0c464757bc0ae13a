// `initobj` clears a struct on every trip round a loop.
.assembly extern mscorlib {}
.assembly test {}

.class public sequential sealed Pair extends [mscorlib]System.ValueType {
  .field public int32 a
  .field public int16 b
}

.method static int32 Test(int32) noinlining {
  .locals init (int32 i, valuetype Pair p)
again:
  ldloca p  initobj Pair
  ldloca p  dup  ldfld int32 Pair::a  ldc.i4.1  add  stfld int32 Pair::a
  ldloc i  ldc.i4.1  add  dup  stloc i  ldarg.0  blt again
  ldloca p  ldfld int32 Pair::a  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.3
  call int32 Test(int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
