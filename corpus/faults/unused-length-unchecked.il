// `ldlen` of null throws, even if nothing uses the length.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32[]) noinlining {
  ldarg.0  ldlen  conv.i4  pop
  ldc.i4.0  ret
}

.method static void Main() {
  .entrypoint
  .try {
    ldnull
    call int32 Test(int32[])
    call void [mscorlib]System.Console::WriteLine(int32)
    leave done
  } catch [mscorlib]System.NullReferenceException {
    pop  ldstr "NullReference"  call void [mscorlib]System.Console::WriteLine(string)  leave done
  }
done:
  ret
}
