// An unused product goes, unless it can overflow.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32 a, int32 b) noinlining {
  ldarg a  ldarg b  mul  pop
  ldarg a  ldarg b  mul.ovf  pop
  ldarg a  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.5  ldc.i4.3
  call int32 Test(int32, int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
