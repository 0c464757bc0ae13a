// float32 arithmetic rounds at each step, and `.un` comparisons hold for NaN (ECMA-335 I.12.1.3, III.3.23).
.assembly extern mscorlib { .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }
.assembly floats { }

.method static void Show(int32 v) { ldarg.0  call void [mscorlib]System.Console::WriteLine(int32)  ret }
.method static void Show(bool v) { ldarg.0  call void [mscorlib]System.Console::WriteLine(bool)  ret }

.method static void Main()
{
  .entrypoint
  .locals init (float32 narrow)
  ldc.r4 16777216.0  ldc.r4 1.0  add  ldc.r4 16777216.0  sub  conv.i4  call void Show(int32)
  ldc.r4 16777216.0  ldc.r8 1.0  add  ldc.r4 16777216.0  sub  conv.i4  call void Show(int32)
  ldc.r8 16777217.0  stloc narrow  ldloc narrow  conv.i4  call void Show(int32)
  ldc.r8 -7.5  ldc.r8 2.0  rem  ldc.r8 10.0  mul  conv.i4  call void Show(int32)
  ldc.r8 1.0  ldc.r8 0.0  neg  div  ldc.r8 0.0  clt  call void Show(bool)
  ldc.r8 float64(0x7FF8000000000000)  dup  ceq  call void Show(bool)
  ldc.r8 float64(0x7FF8000000000000)  ldc.r8 0.0  cgt  call void Show(bool)
  ldc.r8 float64(0x7FF8000000000000)  ldc.r8 0.0  cgt.un  call void Show(bool)
  ldc.r8 float64(0x7FF8000000000000)  ldc.r8 0.0  clt.un  call void Show(bool)
  ret
}
