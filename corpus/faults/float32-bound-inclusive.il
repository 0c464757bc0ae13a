// 32768 does not fit in an int16.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(float32) noinlining {
  ldarg.0  conv.ovf.i2  ret
}

.method static void Main() {
  .entrypoint
  .try {
    ldc.r4 32768.0
    call int32 Test(float32)
    call void [mscorlib]System.Console::WriteLine(int32)
    leave done
  } catch [mscorlib]System.OverflowException {
    pop  ldstr "Overflow"  call void [mscorlib]System.Console::WriteLine(string)  leave done
  }
done:
  ret
}
