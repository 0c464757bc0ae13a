// The least int64 divided by -1 overflows.
.assembly extern mscorlib {}
.assembly test {}

.method static int64 Test(int64) noinlining {
  ldc.i8 0x8000000000000000  ldarg.0  div  ret
}

.method static void Main() {
  .entrypoint
  .try {
    ldc.i8 -1
    call int64 Test(int64)
    call void [mscorlib]System.Console::WriteLine(int64)
    leave done
  } catch [mscorlib]System.OverflowException {
    pop  ldstr "Overflow"  call void [mscorlib]System.Console::WriteLine(string)  leave done
  }
done:
  ret
}
