// A value on the evaluation stack is a copy: later stores to its variable do not reach it (ECMA-335 I.12.3.2.1).
.assembly extern mscorlib { .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }
.assembly stack_values { }

.method static void Show(int32 v) { ldarg.0  call void [mscorlib]System.Console::WriteLine(int32)  ret }
.method static void Show(int64 v) { ldarg.0  call void [mscorlib]System.Console::WriteLine(int64)  ret }

.class sealed sequential Pair extends [mscorlib]System.ValueType
{
  .field public int64 first
  .field public int8 second
}

.method static int32 Bump(int32& v) { ldarg.0  dup  ldind.i4  ldc.i4.1  add  stind.i4  ldc.i4.0  ret }
.method static int64 Mixed(int64 a, native int b, int32 c) { ldarg.0  ldarg.1  conv.i8  add  ldarg.2  conv.i8  add  ret }

.method static int64 Join(int32 path)
{
  ldc.i4 -7  ldarg.0  switch (wide, narrow)
  pop  ldc.i8 0x100000000  conv.i
wide:
  conv.i8  ret
narrow:
  conv.u8  ret
}

.method static void Main()
{
  .entrypoint
  .locals init (int32 a, int32 b, int32 c, valuetype Pair pair)
  ldc.i4.1  stloc a  ldc.i4.2  stloc b
  ldloc a  ldloc b  stloc a  stloc b  ldloc a  ldc.i4 10  mul  ldloc b  add  call void Show(int32)
  ldloc a  dup  ldc.i4.5  add  stloc a  ldloc a  mul  call void Show(int32)
  ldloc c  ldloca c  call int32 Bump(int32&)  add  call void Show(int32)
  ldloca pair  ldc.i4.3  stfld int8 Pair::second
  ldloc pair  ldloca pair  initobj Pair  ldfld int8 Pair::second  call void Show(int32)
  ldc.i8 1  ldloc a  neg  dup  call int64 Mixed(int64, native int, int32)  call void Show(int64)
  ldc.i4.0  call int64 Join(int32)  call void Show(int64)
  ldc.i4.1  call int64 Join(int32)  call void Show(int64)
  ldc.i4.2  call int64 Join(int32)  call void Show(int64)
  ret
}
