// Swapping the operands of a comparison changes its condition.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32) noinlining {
  ldc.i4.5  ldarg.0  ble.un yes
  ldc.i4.0  ret
yes:
  ldc.i4.1  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4 9
  call int32 Test(int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
