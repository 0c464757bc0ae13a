// The collector follows every reference in a box.
.assembly extern mscorlib {}
.assembly test {}

.class public sequential sealed Two extends [mscorlib]System.ValueType {
  .field public object first
  .field public object second
}

.method static object Make() noinlining {
  .locals init (valuetype Two two)
  ldloca two  ldc.i4.7  box int32  stfld object Two::second
  ldloc two  box Two  ret
}

.method static int32 Test(object, int32 i) noinlining {
  call void [mscorlib]System.GC::Collect()
again:
  ldc.i4.0  box int32  pop
  ldarg i  ldc.i4.1  add  dup  starg i  ldc.i4 100  blt again
  ldarg.0  unbox Two  ldfld object Two::second  unbox.any int32  ret
}

.method static void Main() {
  .entrypoint
  call object Make()
  ldc.i4.0  // It takes the register that still points at the inner box.
  call int32 Test(object, int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
