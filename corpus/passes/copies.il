// A phi whose inputs are all one value is that value.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32 a, int32 b) noinlining {
  .locals init (int32 c)
  ldarg a  stloc c
again:
  ldloc c  stloc c
  ldarg b  ldloc c  sub  dup  starg b  ldc.i4.0  bgt again
  ldloc c  ldarg b  add  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.5  ldc.i4 12
  call int32 Test(int32, int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
