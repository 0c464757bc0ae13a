// Adding one to the low word carries.
.assembly extern mscorlib {}
.assembly test {}

.method static int64 Test(int64) noinlining {
  ldarg.0  ldc.i8 1  add  ret
}

.method static void Main() {
  .entrypoint
  ldc.i8 0xffffffff
  call int64 Test(int64)
  call void [mscorlib]System.Console::WriteLine(int64)
  ret
}
