// A product leaves the loop. A division stays, since the loop may not reach it.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32 a, int32 b, int32 n) noinlining {
  .locals init (int32 sum)
  br test
again:
  ldloc sum  ldarg a  ldarg b  mul  add  ldarg a  ldarg b  div.un  add  stloc sum
test:
  ldarg n  ldc.i4.1  sub  dup  starg n  brtrue again
  ldloc sum  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.5  ldc.i4.0  ldc.i4.1
  call int32 Test(int32, int32, int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
