// A byte that is read straight back has still been truncated.
.assembly extern mscorlib {}
.assembly test {}

.class public G {
  .field public static int32 s
}

.method static int32 Test(int32&, int32) noinlining {
  ldarg.0  ldarg.1  stind.i1
  ldarg.0  ldind.i1  ret
}

.method static void Main() {
  .entrypoint
  ldsflda int32 G::s  ldc.i4 300
  call int32 Test(int32&, int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
