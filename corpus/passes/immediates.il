// A constant goes in the instruction if it fits in 32 signed bits.
.assembly extern mscorlib {}
.assembly test {}

.method static int64 Test(int64 a) noinlining {
  ldarg a  ldc.i8 0x7fffffff  xor  ldc.i8 0x80000000  and  ret
}

.method static void Main() {
  .entrypoint
  ldc.i8 5
  call int64 Test(int64)
  call void [mscorlib]System.Console::WriteLine(int64)
  ret
}
