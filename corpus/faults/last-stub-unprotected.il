// The last check of the method is in an inlined body, in a try block.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Invert(int32) {
  ldc.i4.1  ldarg.0  div.un  ret
}

.method static int32 Test(int32) noinlining {
  .try {
    ldarg.0  call int32 Invert(int32)  starg 0
    leave done
  } catch [mscorlib]System.Exception {
    pop  ldc.i4.3  starg 0  leave done
  }
done:
  ldarg.0  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.0
  call int32 Test(int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
