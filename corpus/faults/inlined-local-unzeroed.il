// The locals of an inlined body start at zero each time.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Count() {
  .locals init (int32 n)
  ldloc n  ldc.i4.1  add  stloc n
  ldloc n  ret
}

.method static int32 Test(int32) noinlining {
  .locals init (int32 i, int32 r)
again:
  call int32 Count()  stloc r
  ldloc i  ldc.i4.1  add  dup  stloc i  ldarg.0  blt again
  ldloc r  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.3
  call int32 Test(int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
