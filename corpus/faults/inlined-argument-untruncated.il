// A small parameter truncates its argument, even if the call is inlined.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Widen(int8) {
  ldarg.0  ret
}

.method static int32 Test(int32) noinlining {
  ldarg.0  call int32 Widen(int8)  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4 300
  call int32 Test(int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
