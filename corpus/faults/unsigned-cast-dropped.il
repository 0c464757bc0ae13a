// A negative int8 does not fit in a uint16.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32) noinlining {
  ldarg.0  conv.i1  conv.u2  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.m1
  call int32 Test(int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
