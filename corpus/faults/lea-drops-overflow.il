// A checked product throws, even where it looks like a scaled index.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32, int32) noinlining {
  ldarg.0  ldarg.1  ldc.i4.4  mul.ovf  add  ret
}

.method static void Main() {
  .entrypoint
  .try {
    ldc.i4.1  ldc.i4 0x40000000
    call int32 Test(int32, int32)
    call void [mscorlib]System.Console::WriteLine(int32)
    leave done
  } catch [mscorlib]System.OverflowException {
    pop  ldstr "Overflow"  call void [mscorlib]System.Console::WriteLine(string)  leave done
  }
done:
  ret
}
