// A value on the stack does not change with the variable that it came from.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32) noinlining {
  .locals init (int32 r)
  .try {
    ldarg.0  ldc.i4.1  starg 0  stloc r
    leave done
  } catch [mscorlib]System.Exception {
    pop  leave done
  }
done:
  ldloc r  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.5
  call int32 Test(int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
