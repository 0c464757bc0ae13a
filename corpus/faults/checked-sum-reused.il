// A checked sum throws, even after the same sum has wrapped around.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32, int32) noinlining {
  ldarg.0  ldarg.1  add  ldarg.0  ldarg.1  add.ovf  or  ret
}

.method static void Main() {
  .entrypoint
  .try {
    ldc.i4 0x7fffffff  ldc.i4.1
    call int32 Test(int32, int32)
    call void [mscorlib]System.Console::WriteLine(int32)
    leave done
  } catch [mscorlib]System.OverflowException {
    pop  ldstr "Overflow"  call void [mscorlib]System.Console::WriteLine(string)  leave done
  }
done:
  ret
}
