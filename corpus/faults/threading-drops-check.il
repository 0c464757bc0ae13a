// A division between two tests of one variable still throws.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32, int32) noinlining {
  ldarg.0  brfalse yes
  ldc.i4.7  ldarg.1  div  starg 1
  ldarg.0  brtrue divided
yes:
  ldc.i4.0  ret
divided:
  ldarg.1  ret
}

.method static void Main() {
  .entrypoint
  .try {
    ldc.i4.1  ldc.i4.0
    call int32 Test(int32, int32)
    call void [mscorlib]System.Console::WriteLine(int32)
    leave done
  } catch [mscorlib]System.DivideByZeroException {
    pop  ldstr "DivideByZero"  call void [mscorlib]System.Console::WriteLine(string)  leave done
  }
done:
  ret
}
