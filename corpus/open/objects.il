// The standard leaves these open. Our engines do what .NET 10 does; other runtimes need not.
.assembly extern mscorlib { .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }
.assembly objects { }

.method static void Show(int32 v) { ldarg.0  call void [mscorlib]System.Console::WriteLine(int32)  ret }
.method static void Show(string v) { ldarg.0  call void [mscorlib]System.Console::WriteLine(string)  ret }
.method static void Show(bool v) { ldarg.0  call void [mscorlib]System.Console::WriteLine(bool)  ret }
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

.class beforefieldinit Lazy extends [mscorlib]System.Object
{
  .field public static int32 number
  .method specialname rtspecialname static void .cctor() { ldstr "initialised"  call void Show(string)  ret }
  .method public static void Nothing() { ret }
}

.method static void Filter(int32 result)
{
  .try { ldnull  throw }
  filter { pop  ldarg.0  endfilter } { pop  ldstr "accepted"  call void Show(string)  leave done }
done:
  ret
}

.method static void BadIndexAndType()
{
  ldc.i4.1  newarr [mscorlib]System.String  ldc.i4.5  ldelema [mscorlib]System.Object  pop
  ret
}
.method static void FilterOfTwo() { ldc.i4.2  call void Filter(int32)  ret }
.method static void BoxedBool()
{
  ldc.i4.2  box [mscorlib]System.Boolean  unbox [mscorlib]System.Boolean  ldind.u1  call void Show(int32)
  ret
}
.method static void NativeIntAsInt64()
{
  ldc.i4.1  newarr [mscorlib]System.IntPtr  isinst int64[]  ldnull  cgt.un  call void Show(bool)
  ret
}
.method static void FirstAccess()
{
  call void Lazy::Nothing()  ldstr "called"  call void Show(string)  ldsfld int32 Lazy::number  call void Show(int32)
  ret
}

.method static void Main()
{
  .entrypoint
  ldftn void BadIndexAndType()  call void Try(method void *())
  ldftn void FilterOfTwo()  call void Try(method void *())
  ldftn void BoxedBool()  call void Try(method void *())
  ldftn void NativeIntAsInt64()  call void Try(method void *())
  ldftn void FirstAccess()  call void Try(method void *())
  ret
}
