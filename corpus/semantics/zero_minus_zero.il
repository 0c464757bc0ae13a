// 0.0 - x is +0.0 when x is +0.0, even where a compiler can tell that x is never -0.0.
.assembly extern mscorlib { .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }
.assembly zero_minus_zero {}
.class Program extends [mscorlib]System.Object {
  .method static void Show(float64 x) noinlining {
    ldarg.0
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
  .method static void Subtract(int32 n, float64 x) noinlining {
    ldc.r4 0.0  ldarg n  conv.r4  sub  call void Program::Show(float64)
    ldc.r8 0.0  ldarg n  conv.r.un  sub  call void Program::Show(float64)
    ldarg n  conv.r8  neg  ldc.r8 0.0  add  call void Program::Show(float64)
    ldc.r8 0.0  ldarg x  call float64 [mscorlib]System.Math::Abs(float64)  sub  call void Program::Show(float64)
    ret
  }
  .method static void Main() {
    .entrypoint
    ldc.i4.0  ldc.r8 0.0  call void Program::Subtract(int32, float64)
    ret
  }
}
