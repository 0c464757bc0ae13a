// The jump over the second arm is as long as a short one can be.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32, int32) noinlining {
  ldarg.0  brfalse second
  ldarg.1  not  br join
second:
  ldarg.1
  ldc.i4 1001  xor  ldc.i4 1003  mul
  ldc.i4 1001  xor  ldc.i4 1003  mul
  ldc.i4 1001  xor  ldc.i4 1003  mul
  ldc.i4 1001  xor  ldc.i4 1003  mul
  ldc.i4 1001  xor  ldc.i4 1003  mul
  ldc.i4 1001  xor  ldc.i4 1003  mul
  ldc.i4 1001  xor  ldc.i4 1003  mul
  ldc.i4 1001  xor  ldc.i4 1003  mul
  ldc.i4 1001  xor  ldc.i4 1003  mul
  ldc.i4 1001  xor  ldc.i4 1003  mul
  ldc.i4.3  xor  not  neg
join:
  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.1  ldc.i4.2
  call int32 Test(int32, int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
