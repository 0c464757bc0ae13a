// Two variables swap their values in a loop.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32) noinlining {
  .locals init (int32 i, int32 a, int32 b)
  ldc.i4.1  stloc a  ldc.i4.2  stloc b
again:
  ldloc a  ldloc b  stloc a  stloc b
  ldloc i  ldc.i4.1  add  dup  stloc i  ldarg.0  blt again
  ldloc a  ldc.i4 10  mul  ldloc b  add  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.2
  call int32 Test(int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
