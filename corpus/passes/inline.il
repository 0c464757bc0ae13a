// A small method is inlined, unless it asks not to be.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Twice(int32) { ldarg.0  dup  add  ret }
.method static int32 Kept(int32) noinlining { ldarg.0  ret }

.method static int32 Test(int32 a) noinlining {
  ldarg a  call int32 Twice(int32)  call int32 Kept(int32)  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.5
  call int32 Test(int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
