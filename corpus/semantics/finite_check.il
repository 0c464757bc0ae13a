// `ckfinite` passes a finite number on, and otherwise throws an ArithmeticException (ECMA-335 III.3.24).
.assembly extern mscorlib { .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }
.assembly finite_check { }

.method static void Show(int32 v) { ldarg.0  call void [mscorlib]System.Console::WriteLine(int32)  ret }
.method static void Show(string v) { ldarg.0  call void [mscorlib]System.Console::WriteLine(string)  ret }

.method static void Check(float32 v)
{
  .try { ldarg.0  ckfinite  conv.i4  call void Show(int32)  leave done }
  catch [mscorlib]System.ArithmeticException { pop  ldstr "not finite"  call void Show(string)  leave done }
done:
  ret
}

.method static void Check(float64 v)
{
  .try { ldarg.0  ckfinite  conv.i4  call void Show(int32)  leave done }
  catch [mscorlib]System.ArithmeticException { pop  ldstr "not finite"  call void Show(string)  leave done }
done:
  ret
}

.method static void Main()
{
  .entrypoint
  ldc.r8 7.5  call void Check(float32)
  ldc.r8 float64(0x7FF8000000000000)  call void Check(float32)
  ldc.r8 float64(0x7FF0000000000000)  neg  call void Check(float32)
  ldc.r8 7.5  call void Check(float64)
  ldc.r8 float64(0x7FF8000000000000)  call void Check(float64)
  ldc.r8 float64(0x7FF0000000000000)  neg  call void Check(float64)
  ldc.r8 1.0e300  call void Check(float32)
  ret
}
