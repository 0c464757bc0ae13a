// A test that an earlier one has settled goes, with the code that it cannot reach.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32 a, int32 b) noinlining {
  ldarg a  ldarg b  bge other
  ldarg a  ldarg b  bge never
  ldc.i4.1  ret
never:
  ldc.i4.2  ret
other:
  ldc.i4.3  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.1  ldc.i4.2
  call int32 Test(int32, int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
