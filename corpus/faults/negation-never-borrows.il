// Negating the low word borrows from the high one.
.assembly extern mscorlib {}
.assembly test {}

.method static int64 Test(int64) noinlining {
  ldarg.0  neg  ret
}

.method static void Main() {
  .entrypoint
  ldc.i8 1
  call int64 Test(int64)
  call void [mscorlib]System.Console::WriteLine(int64)
  ret
}
