// The standard leaves these open. Our engines do what .NET 10 does; other runtimes need not.
.assembly extern mscorlib { .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }
.assembly arithmetic { }

.method static void Show(int32 v) { ldarg.0  call void [mscorlib]System.Console::WriteLine(int32)  ret }
.method static void Show(int64 v) { ldarg.0  call void [mscorlib]System.Console::WriteLine(int64)  ret }
.method static void Try(method void *() test)
{
  .try { ldarg.0  calli void()  leave done }
  catch [mscorlib]System.Exception {
    callvirt instance class [mscorlib]System.Type [mscorlib]System.Object::GetType()
    call void [mscorlib]System.Console::WriteLine(object)  leave done
  }
done:
  ret
}

.method static int32 Shl(int32 v, int32 count) noinlining { ldarg.0  ldarg.1  shl  ret }
.method static int64 Shr(int64 v, int32 count) noinlining { ldarg.0  ldarg.1  shr.un  ret }
.method static float64 Hide(float64 v) noinlining { ldarg.0  ret }
.method static int64 Hide(int64 v) noinlining { ldarg.0  ret }

.method static int32 Join(bool narrow, float32 v) noinlining
{
  ldarg.0  brtrue single
  ldarg.1  conv.r8  br joined
single:
  ldarg.1
joined:
  ldc.r4 1.0  add  conv.i4  ret
}

.method static void Remainder() { ldc.i8 0x8000000000000000  ldc.i8 -1  call int64 Hide(int64)  rem  call void Show(int64)  ret }
.method static void Finite() { ldc.r8 float64(0x7FF0000000000000)  ckfinite  pop  ret }

.method static void Main()
{
  .entrypoint
  ldc.i4.1  ldc.i4 33  call int32 Shl(int32, int32)  call void Show(int32)
  ldc.i8 -1  ldc.i4.m1  call int64 Shr(int64, int32)  call void Show(int64)
  ldc.r8 float64(0x7FF8000000000000)  call float64 Hide(float64)  conv.i4  call void Show(int32)
  ldc.r8 1.0e30  call float64 Hide(float64)  conv.i4  call void Show(int32)
  ldc.r8 -1.0e30  call float64 Hide(float64)  conv.i8  call void Show(int64)
  ldc.r8 -1.0  call float64 Hide(float64)  conv.u4  call void Show(int32)
  ldc.r8 1.0e30  call float64 Hide(float64)  conv.u8  call void Show(int64)
  ldc.r8 300.0  call float64 Hide(float64)  conv.u1  call void Show(int32)
  ldc.r8 1.0e30  call float64 Hide(float64)  conv.i2  call void Show(int32)
  ldc.r8 -1.0  call float64 Hide(float64)  conv.u2  call void Show(int32)
  ldftn void Remainder()  call void Try(method void *())
  ldftn void Finite()  call void Try(method void *())
  ldc.i4.0  ldc.r4 16777216.0  call int32 Join(bool, float32)  call void Show(int32)
  ldc.i4.1  ldc.r4 16777216.0  call int32 Join(bool, float32)  call void Show(int32)
  ldc.i8 0x4000004000000001  call int64 Hide(int64)  conv.r.un  conv.r4  conv.i8  call void Show(int64)
  ret
}
