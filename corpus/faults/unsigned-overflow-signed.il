// 1 - 2 overflows, if it is unsigned.
.assembly extern mscorlib {}
.assembly test {}

.method static int64 Test(int64) noinlining {
  ldc.i8 1  ldarg.0  sub.ovf.un  ret
}

.method static void Main() {
  .entrypoint
  .try {
    ldc.i8 2
    call int64 Test(int64)
    call void [mscorlib]System.Console::WriteLine(int64)
    leave done
  } catch [mscorlib]System.OverflowException {
    pop  ldstr "Overflow"  call void [mscorlib]System.Console::WriteLine(string)  leave done
  }
done:
  ret
}
