// Checked arithmetic is enough to need a handler.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32) noinlining {
  .try {
    ldarg.0  dup  add.ovf  starg 0
    leave done
  } catch [mscorlib]System.Exception {
    pop  ldc.i4.3  starg 0  leave done
  }
done:
  ldarg.0  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4 0x7fffffff
  call int32 Test(int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
