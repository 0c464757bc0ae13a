// Moves within one register go, zero is made by xor, and adding one is an increment.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32 n) noinlining {
  .locals init (int32 count)
again:
  ldloc count  ldc.i4.1  add  dup  stloc count  ldarg n  blt again
  ldarg n  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4 100
  call int32 Test(int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
