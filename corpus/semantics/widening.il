// How an int32 is extended: by the target of `conv`, and by its sign everywhere else (ECMA-335 III.1.6).
.assembly extern mscorlib { .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }
.assembly widening { }

.method static void Show(int64 v) { ldarg.0  call void [mscorlib]System.Console::WriteLine(int64)  ret }
.method static void Show(bool v) { ldarg.0  call void [mscorlib]System.Console::WriteLine(bool)  ret }

.method static int64 Pass(native int v) { ldarg.0  conv.i8  ret }
.method static native int Return(int32 v) { ldarg.0  ret }

.method static void Main()
{
  .entrypoint
  .locals init (native int wide)
  ldc.i4.m1  conv.u  conv.i8  call void Show(int64)
  ldc.i4.m1  conv.u8  call void Show(int64)
  ldc.i4.m1  conv.i  conv.i8  call void Show(int64)
  ldc.i4.m1  conv.i8  call void Show(int64)
  ldc.i4 -2  stloc wide  ldloc wide  conv.i8  call void Show(int64)
  ldc.i4 -3  call int64 Pass(native int)  call void Show(int64)
  ldc.i4 -4  call native int Return(int32)  conv.i8  call void Show(int64)
  ldc.i4.m1  conv.i  conv.r.un  ldc.r8 18446744073709551616.0  ceq  call void Show(bool)
  ldc.i4.m1  conv.r.un  conv.i8  call void Show(int64)
  // De facto: in unchecked arithmetic with a native int.
  ldc.i4 10  conv.i  ldc.i4 -3  add  conv.i8  call void Show(int64)
  ldc.i4 -3  ldc.i4 10  conv.i  mul  conv.i8  call void Show(int64)
  ldc.i8 0x100000000  conv.i  ldc.i4.m1  and  conv.i8  call void Show(int64)
  ret
}
