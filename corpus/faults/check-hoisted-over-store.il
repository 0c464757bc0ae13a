// The store comes before the exception, in the first trip round a loop.
.assembly extern mscorlib {}
.assembly test {}

.class public G {
  .field public static int32 s
}

.method static int32 Test(int32, int32) noinlining {
  .locals init (int32 i)
  .try {
    nop
  again:
    ldc.i4.1  stsfld int32 G::s
    ldloc i  ldarg.1  div.un  pop
    ldloc i  ldc.i4.1  add  dup  stloc i  ldarg.0  blt again
    leave done
  } catch [mscorlib]System.Exception {
    pop  leave done
  }
done:
  ldsfld int32 G::s  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.3  ldc.i4.0
  call int32 Test(int32, int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
