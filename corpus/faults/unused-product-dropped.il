// A checked product throws, even if nothing uses it.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32) noinlining {
  ldarg.0  dup  mul.ovf  pop
  ldc.i4.0  ret
}

.method static void Main() {
  .entrypoint
  .try {
    ldc.i4 0x10000
    call int32 Test(int32)
    call void [mscorlib]System.Console::WriteLine(int32)
    leave done
  } catch [mscorlib]System.OverflowException {
    pop  ldstr "Overflow"  call void [mscorlib]System.Console::WriteLine(string)  leave done
  }
done:
  ret
}
