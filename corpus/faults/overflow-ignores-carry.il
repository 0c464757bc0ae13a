// Only the carry makes this sum overflow.
.assembly extern mscorlib {}
.assembly test {}

.method static int64 Test(int64) noinlining {
  ldarg.0  ldc.i8 2  add.ovf  ret
}

.method static void Main() {
  .entrypoint
  .try {
    ldc.i8 0x7fffffffffffffff
    call int64 Test(int64)
    call void [mscorlib]System.Console::WriteLine(int64)
    leave done
  } catch [mscorlib]System.OverflowException {
    pop  ldstr "Overflow"  call void [mscorlib]System.Console::WriteLine(string)  leave done
  }
done:
  ret
}
