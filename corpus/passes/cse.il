// A product is reused with its operands in either order, and a difference is not.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32 a, int32 b) noinlining {
  ldarg a  ldarg b  mul  ldarg b  ldarg a  mul  add
  ldarg a  ldarg b  sub  ldarg b  ldarg a  sub  or  xor  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.5  ldc.i4.3
  call int32 Test(int32, int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
