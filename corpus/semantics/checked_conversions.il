// `conv.ovf` of a float truncates and then checks, and `.un` has no effect on it (ECMA-335 III.3.28, III.3.29).
.assembly extern mscorlib { .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }
.assembly checked_conversions { }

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

.method static void FitsByte() { ldc.r8 255.5  conv.ovf.u1  call void Show(int32)  ret }
.method static void ExceedsByte() { ldc.r8 256.0  conv.ovf.u1  call void Show(int32)  ret }
.method static void TruncatesToZero() { ldc.r8 -0.5  conv.ovf.u4  call void Show(int32)  ret }
.method static void MinusOne() { ldc.r8 -1.0  conv.ovf.u8  call void Show(int64)  ret }
.method static void Float32Fits() { ldc.r4 -32768.5  conv.ovf.i2  call void Show(int32)  ret }
.method static void NotANumber() { ldc.r8 float64(0x7FF8000000000000)  conv.ovf.i4  call void Show(int32)  ret }
.method static void TwoTo63() { ldc.r8 9223372036854775808.0  conv.ovf.i8  call void Show(int64)  ret }
.method static void MinusTwoTo63() { ldc.r8 -9223372036854775808.0  conv.ovf.i8  call void Show(int64)  ret }
.method static void TwoTo63Unsigned() { ldc.r8 9223372036854775808.0  conv.ovf.u8  call void Show(int64)  ret }
.method static void UnOfFloat() { ldc.r8 -5.5  conv.ovf.i4.un  call void Show(int32)  ret }
.method static void UnOfInt32() { ldc.i4.m1  conv.ovf.i8.un  call void Show(int64)  ret }
.method static void UnTooLarge() { ldc.i4.m1  conv.ovf.i4.un  call void Show(int32)  ret }
.method static void NegativeInt32() { ldc.i4.m1  conv.ovf.u8  call void Show(int64)  ret }

.method static void Main()
{
  .entrypoint
  ldftn void FitsByte()  call void Try(method void *())
  ldftn void ExceedsByte()  call void Try(method void *())
  ldftn void TruncatesToZero()  call void Try(method void *())
  ldftn void MinusOne()  call void Try(method void *())
  ldftn void Float32Fits()  call void Try(method void *())
  ldftn void NotANumber()  call void Try(method void *())
  ldftn void TwoTo63()  call void Try(method void *())
  ldftn void MinusTwoTo63()  call void Try(method void *())
  ldftn void TwoTo63Unsigned()  call void Try(method void *())
  ldftn void UnOfFloat()  call void Try(method void *())
  ldftn void UnOfInt32()  call void Try(method void *())
  ldftn void UnTooLarge()  call void Try(method void *())
  ldftn void NegativeInt32()  call void Try(method void *())
  ret
}
