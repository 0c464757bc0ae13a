// The dividend has its top bit set, and is not negative.
.assembly extern mscorlib {}
.assembly test {}

.method static int64 Test(int64, int64) noinlining {
  .try {
    ldarg.0  ldarg.1  rem.un  starg 0  leave done
  } catch [mscorlib]System.DivideByZeroException {
    pop  leave done
  }
done:
  ldarg.0  ret
}

.method static void Main() {
  .entrypoint
  ldc.i8 -1  ldc.i8 10
  call int64 Test(int64, int64)
  call void [mscorlib]System.Console::WriteLine(int64)
  ret
}
