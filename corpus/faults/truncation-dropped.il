// Only the low half of the int64 is the index.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32[], int64) noinlining {
  ldarg.0  ldarg.1  conv.i4  ldelem.i4  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.4  newarr int32  ldc.i8 0x100000001
  call int32 Test(int32[], int64)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
