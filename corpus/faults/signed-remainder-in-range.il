// A remainder can be negative.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32[], int32) noinlining {
  ldarg.0  ldarg.1  ldarg.0  ldlen  conv.i4  rem  ldelem.i4  ret
}

.method static void Main() {
  .entrypoint
  .try {
    ldc.i4.4  newarr int32  ldc.i4.m1
    call int32 Test(int32[], int32)
    call void [mscorlib]System.Console::WriteLine(int32)
    leave done
  } catch [mscorlib]System.IndexOutOfRangeException {
    pop  ldstr "IndexOutOfRange"  call void [mscorlib]System.Console::WriteLine(string)  leave done
  }
done:
  ret
}
