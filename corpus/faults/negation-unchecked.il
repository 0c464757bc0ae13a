// The least int32 has no negation.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32) noinlining {
  ldc.i4.0  ldarg.0  sub.ovf  ret
}

.method static void Main() {
  .entrypoint
  .try {
    ldc.i4 0x80000000
    call int32 Test(int32)
    call void [mscorlib]System.Console::WriteLine(int32)
    leave done
  } catch [mscorlib]System.OverflowException {
    pop  ldstr "Overflow"  call void [mscorlib]System.Console::WriteLine(string)  leave done
  }
done:
  ret
}
