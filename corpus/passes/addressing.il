// The load computes the address of the element.
.assembly extern mscorlib {}
.assembly test {}

.method static int64 Test(int64[] array, int32 i) noinlining {
  ldarg array  ldarg i  ldelem.i8  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.3  newarr int64  ldc.i4.2
  call int64 Test(int64[], int32)
  call void [mscorlib]System.Console::WriteLine(int64)
  ret
}
