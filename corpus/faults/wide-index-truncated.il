// All 64 bits of a native index count.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32[], native int) noinlining {
  ldarg.0  ldarg.1  ldelem.i4  ret
}

.method static void Main() {
  .entrypoint
  .try {
    ldc.i4.4  newarr int32  ldc.i8 0x100000000  conv.i
    call int32 Test(int32[], native int)
    call void [mscorlib]System.Console::WriteLine(int32)
    leave done
  } catch [mscorlib]System.IndexOutOfRangeException {
    pop  ldstr "IndexOutOfRange"  call void [mscorlib]System.Console::WriteLine(string)  leave done
  }
done:
  ret
}
