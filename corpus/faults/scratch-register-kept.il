// Five values live across a call that takes five arguments.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Fifth(int32, int32, int32, int32, int32) noinlining {
  ldarg 4  ret
}

.method static int32 Test(int32) noinlining {
  .maxstack 16
  ldarg.0  ldc.i4 11  mul
  ldarg.0  ldc.i4 13  mul
  ldarg.0  ldc.i4 17  mul
  ldarg.0  ldc.i4 19  mul
  ldarg.0  ldc.i4 23  mul
  ldc.i4.1  ldc.i4.2  ldc.i4.3  ldc.i4.4  ldc.i4.5
  call int32 Fifth(int32, int32, int32, int32, int32)
  add  xor  add  xor  add  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.3
  call int32 Test(int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
