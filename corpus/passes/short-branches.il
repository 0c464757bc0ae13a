// A branch over a few bytes takes two.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32 a) noinlining {
  ldarg a  brfalse other
  ldc.i4.1  ret
other:
  ldc.i4.2  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.3
  call int32 Test(int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
