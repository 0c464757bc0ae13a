// A load takes what was just stored, until a store through a pointer that may be the same.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32& p, int32& q) noinlining {
  ldarg p  ldc.i4.7  stind.i4  ldarg p  ldind.i4
  ldarg q  ldc.i4.8  stind.i4  ldarg p  ldind.i4  add  ret
}

.method static void Main() {
  .entrypoint
  .locals init (int32 cell)
  ldloca cell  dup
  call int32 Test(int32&, int32&)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
