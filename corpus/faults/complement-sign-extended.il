// `conv.u8` zero-extends, whatever gave its operand.
.assembly extern mscorlib {}
.assembly test {}

.method static int64 Test(int32) noinlining {
  ldarg.0  not  conv.u8  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.0
  call int64 Test(int32)
  call void [mscorlib]System.Console::WriteLine(int64)
  ret
}
