// An object is made without leaving compiled code. An array is not.
.assembly extern mscorlib {}
.assembly test {}

.method static object Test(int32 a) noinlining {
  ldarg a  brtrue array
  ldarg a  box int32  ret
array:
  ldarg a  newarr int32  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.0
  call object Test(int32)
  call void [mscorlib]System.Console::WriteLine(object)
  ret
}
