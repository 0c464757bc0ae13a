// A hot method sees a later store to a static field that is not initonly.
.assembly extern mscorlib {}
.assembly test {}

.class public Settings extends [mscorlib]System.Object {
  .field public static int32 size
  .method static specialname rtspecialname void .cctor() { ldc.i4.7  stsfld int32 Settings::size  ret }
}

.method static int32 Test() noinlining {
  ldsfld int32 Settings::size  ret
}

.method static void Main() {
  .entrypoint
  call int32 Test()  call void [mscorlib]System.Console::WriteLine(int32)
  call int32 Test()  call void [mscorlib]System.Console::WriteLine(int32)
  call int32 Test()  call void [mscorlib]System.Console::WriteLine(int32)
  ldc.i4.8  stsfld int32 Settings::size
  call int32 Test()  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
