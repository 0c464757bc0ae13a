// A small field keeps its sign in a register.
.assembly extern mscorlib {}
.assembly test {}

.class public sequential sealed Pair extends [mscorlib]System.ValueType {
  .field public int32 a
  .field public int16 b
}

.method static int32 Test(int32) noinlining {
  .locals init (valuetype Pair p)
  ldloca p  ldarg.0  stfld int16 Pair::b
  ldloca p  ldfld int16 Pair::b  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.m1
  call int32 Test(int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
