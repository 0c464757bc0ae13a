// -1 is below 1 as a signed number only.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32, int32) noinlining {
  ldarg.0  ldarg.1  bge no
  ldarg.0  ldarg.1  blt.un yes
no:
  ldc.i4.0  ret
yes:
  ldc.i4.1  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.m1  ldc.i4.1
  call int32 Test(int32, int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
