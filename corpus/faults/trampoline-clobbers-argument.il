// All the arguments of a first call pass through the trampoline.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Fifth(int32, int32, int32, int32, int32) noinlining {
  ldarg 4  ret
}

.method static int32 Test() noinlining {
  ldc.i4.1  ldc.i4.2  ldc.i4.3  ldc.i4.4  ldc.i4.5
  call int32 Fifth(int32, int32, int32, int32, int32)  ret
}

.method static void Main() {
  .entrypoint
  nop
  call int32 Test()
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
