// Constant factors and divisors become shifts and reciprocals.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32 a) noinlining {
  ldarg a  ldc.i4.8  mul
  ldarg a  ldc.i4.4  div  add
  ldarg a  ldc.i4.7  div.un  add  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4 -45
  call int32 Test(int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
