// A call runs the static constructor, even if it is inlined.
.assembly extern mscorlib {}
.assembly test {}

.class public G {
  .field public static int32 s
}

.class public Late {
  .method specialname rtspecialname static void .cctor() {
    ldc.i4.7  stsfld int32 G::s  ret
  }
  .method public static void Touch() {
    ret
  }
}

.method static int32 Test() noinlining {
  call void Late::Touch()  ldsfld int32 G::s  ret
}

.method static void Main() {
  .entrypoint
  nop
  call int32 Test()
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
