// The length is one past the last index.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32[]) noinlining {
  ldarg.0  dup  ldlen  conv.i4  ldelem.i4  ret
}

.method static void Main() {
  .entrypoint
  .try {
    ldc.i4.4  newarr int32
    call int32 Test(int32[])
    call void [mscorlib]System.Console::WriteLine(int32)
    leave done
  } catch [mscorlib]System.IndexOutOfRangeException {
    pop  ldstr "IndexOutOfRange"  call void [mscorlib]System.Console::WriteLine(string)  leave done
  }
done:
  ret
}
