// Storing, passing or returning an int32 as a smaller type truncates it (ECMA-335 III.1.6).
.assembly extern mscorlib { .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }
.assembly small_integers { }

.method static void Show(int32 v) { ldarg.0  call void [mscorlib]System.Console::WriteLine(int32)  ret }

.class Holder extends [mscorlib]System.Object
{
  .field public int16 narrow
  .field public static unsigned int8 shared
  .method public specialname rtspecialname instance void .ctor()
  { ldarg.0  call instance void [mscorlib]System.Object::.ctor()  ret }
}

.method static int32 Pass(int8 v) { ldarg.0  ret }
.method static int32 Replace(unsigned int16 v) { ldc.i4.m1  starg v  ldarg.0  ret }
.method static int8 Return(int32 v) { ldarg.0  ret }
.method static int32 Wide() { ldc.i4 0x1FF  ret }
.method static unsigned int8 ReturnFromCall() { call int32 Wide()  ret }

.method static void Main()
{
  .entrypoint
  .locals init (int8 small, bool truth)
  ldc.i4 0x180  stloc small  ldloc small  call void Show(int32)
  ldc.i4 0x102  stloc truth  ldloc truth  call void Show(int32)
  ldloca small  ldc.i4 0x17F  stind.i1  ldloc small  call void Show(int32)
  newobj instance void Holder::.ctor()
  dup  ldc.i4 0x18000  stfld int16 Holder::narrow  ldfld int16 Holder::narrow  call void Show(int32)
  ldc.i4.m1  stsfld unsigned int8 Holder::shared  ldsfld unsigned int8 Holder::shared  call void Show(int32)
  ldc.i4 0x1FE  call int32 Pass(int8)  call void Show(int32)
  ldc.i4.0  call int32 Replace(unsigned int16)  call void Show(int32)
  ldc.i4 0x1FD  call int8 Return(int32)  call void Show(int32)
  call unsigned int8 ReturnFromCall()  call void Show(int32)
  ret
}
