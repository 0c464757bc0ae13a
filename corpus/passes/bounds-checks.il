// An index that counts up from zero to the length needs no check. Any other does.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32[] array) noinlining {
  .locals init (int32 i, int32 sum)
  br test
again:
  ldloc sum  ldarg array  ldloc i  ldelem.i4  add  stloc sum
  ldloc i  ldc.i4.1  add  stloc i
test:
  ldloc i  ldarg array  ldlen  conv.i4  blt again
  ldarg array  ldloc sum  ldelem.i4  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.3  newarr int32
  call int32 Test(int32[])
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
