// A switch with many cases becomes a table.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32 a) noinlining {
  ldarg a  switch (even, odd, even, odd, even, odd)
  ldc.i4.m1  ret
even:
  ldc.i4.0  ret
odd:
  ldc.i4.1  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.3
  call int32 Test(int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
