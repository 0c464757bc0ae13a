// x / x throws if x is zero.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32) noinlining {
  ldarg.0  dup  div.un  ret
}

.method static void Main() {
  .entrypoint
  .try {
    ldc.i4.0
    call int32 Test(int32)
    call void [mscorlib]System.Console::WriteLine(int32)
    leave done
  } catch [mscorlib]System.DivideByZeroException {
    pop  ldstr "DivideByZero"  call void [mscorlib]System.Console::WriteLine(string)  leave done
  }
done:
  ret
}
