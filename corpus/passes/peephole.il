// Two shifts make a rotation, a scaled sum makes a lea, and a mask is tested in place.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32 a, int32 b) noinlining {
  ldarg a  ldc.i4.4  and  brfalse other
  ldarg a  ldc.i4.5  shl  ldarg a  ldc.i4 27  shr.un  or  ret
other:
  ldarg a  ldarg b  ldc.i4.2  shl  add  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4 -4  ldc.i4.3
  call int32 Test(int32, int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
