// A handler sees a store that a later one would have overwritten.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32) noinlining {
  .locals init (int32 r)
  .try {
    ldc.i4.1  stloc r
    ldc.i4.7  ldarg.0  div.un  stloc r
    leave done
  } catch [mscorlib]System.Exception {
    pop  leave done
  }
done:
  ldloc r  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.0
  call int32 Test(int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
