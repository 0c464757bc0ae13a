// A sum, a comparison, a shift and a division of longs.
.assembly extern mscorlib {}
.assembly test {}

.method static int64 Test(int64 a, int64 b) noinlining {
  ldarg a  ldarg b  blt less
  ldarg a  ldarg b  add.ovf  ldc.i4.3  shl  ret
less:
  ldarg a  ldc.i8 10  div.un  ret
}

.method static void Main() {
  .entrypoint
  ldc.i8 0xffffffff  ldc.i8 1
  call int64 Test(int64, int64)
  call void [mscorlib]System.Console::WriteLine(int64)
  ret
}
