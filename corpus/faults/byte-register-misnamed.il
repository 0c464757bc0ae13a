// Of three values in registers, one is in edi, which has no low byte.
.assembly extern mscorlib {}
.assembly test {}

.method static void Fill(int8[], int32, int32, int32) noinlining {
  ldarg.0  ldc.i4.0  ldarg.1  stelem.i1  ldarg.0  ldc.i4.1  ldarg.2  stelem.i1  ldarg.0  ldc.i4.2  ldarg.3  stelem.i1  ret
}

.method static int32 Test(int32, int32, int32) noinlining {
  .locals init (int8[] bytes)
  ldc.i4.3  newarr int8  stloc.0
  ldloc.0  ldarg.0  ldarg.1  ldarg.2  call void Fill(int8[], int32, int32, int32)
  ldloc.0  ldc.i4.0  ldelem.i1  ldloc.0  ldc.i4.1  ldelem.i1  add  ldloc.0  ldc.i4.2  ldelem.i1  add  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.3  ldc.i4.5  ldc.i4.7
  call int32 Test(int32, int32, int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
