// A call can change a static field.
.assembly extern mscorlib {}
.assembly test {}

.class public G {
  .field public static int32 s
}

.method static void Bump() noinlining {
  ldsfld int32 G::s  ldc.i4.1  add  stsfld int32 G::s  ret
}

.method static int32 Test() noinlining {
  ldsfld int32 G::s  call void Bump()  ldsfld int32 G::s  add  ret
}

.method static void Main() {
  .entrypoint
  nop
  call int32 Test()
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
