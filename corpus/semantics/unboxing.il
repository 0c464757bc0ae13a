// An enum unboxes as its underlying type and the reverse, but signedness counts (ECMA-335 III.4.32).
.assembly extern mscorlib { .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }
.assembly unboxing { }

.method static void Show(int32 v) { ldarg.0  call void [mscorlib]System.Console::WriteLine(int32)  ret }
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

.class sealed Colour extends [mscorlib]System.Enum { .field public specialname rtspecialname int32 value__ }
.class sealed Shape extends [mscorlib]System.Enum { .field public specialname rtspecialname int32 value__ }

.method static void EnumAsInt() { ldc.i4.3  box Colour  unbox.any [mscorlib]System.Int32  call void Show(int32)  ret }
.method static void IntAsEnum() { ldc.i4.4  box [mscorlib]System.Int32  unbox Colour  ldind.i4  call void Show(int32)  ret }
.method static void EnumAsOtherEnum() { ldc.i4.5  box Colour  unbox.any Shape  call void Show(int32)  ret }
.method static void IntAsUnsigned()
{
  ldc.i4.6  box [mscorlib]System.Int32  unbox.any [mscorlib]System.UInt32  call void Show(int32)
  ret
}
.method static void Null() { ldnull  unbox [mscorlib]System.Int32  pop  ret }
.method static void NullAsNullable()
{
  ldnull  unbox.any valuetype [mscorlib]System.Nullable`1<int32>  box valuetype [mscorlib]System.Nullable`1<int32>
  ldnull  ceq  call void Show(bool)
  ret
}
.method static void AddressOfNullable()
{
  ldc.i4.7  box [mscorlib]System.Int32  unbox valuetype [mscorlib]System.Nullable`1<int32>
  call instance !0 valuetype [mscorlib]System.Nullable`1<int32>::get_Value()  call void Show(int32)
  ret
}
.method static void EnumAsNullable()
{
  ldc.i4.8  box Colour  unbox.any valuetype [mscorlib]System.Nullable`1<int32>  pop
  ret
}

.method static void Main()
{
  .entrypoint
  ldftn void EnumAsInt()  call void Try(method void *())
  ldftn void IntAsEnum()  call void Try(method void *())
  ldftn void EnumAsOtherEnum()  call void Try(method void *())
  ldftn void IntAsUnsigned()  call void Try(method void *())
  ldftn void Null()  call void Try(method void *())
  ldftn void NullAsNullable()  call void Try(method void *())
  ldftn void AddressOfNullable()  call void Try(method void *())
  ldftn void EnumAsNullable()  call void Try(method void *())
  ret
}
