// What lives across a call is in a callee-saved register, and what a handler reads is in the frame.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Kept(int32) noinlining { ldarg.0  ret }

.method static int32 Test(int32 a, int32 b) noinlining {
  .try {
    ldarg a  call int32 Kept(int32)  ldarg a  add  starg a  leave done
  } catch [mscorlib]System.Exception {
    pop  ldarg b  starg a  leave done
  }
done:
  ldarg a  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.5  ldc.i4.3
  call int32 Test(int32, int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
