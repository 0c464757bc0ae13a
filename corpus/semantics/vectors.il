// Lengths, indices, element types and the order of checks (ECMA-335 I.8.7.1, III.4.20, III.4.26).
.assembly extern mscorlib { .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }
.assembly vectors { }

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

.method static void NegativeLength() { ldc.i4.m1  newarr [mscorlib]System.Int32  pop  ret }
.method static void NativeIndex()
{
  ldc.i4.1  newarr [mscorlib]System.Int32  ldc.i8 0x100000000  conv.i  ldelem.i4  call void Show(int32)
  ret
}
.method static void NegativeIndex()
{
  ldc.i4.1  newarr [mscorlib]System.Int32  ldc.i4.m1  ldelema [mscorlib]System.Int32  pop
  ret
}
.method static void IntAsUnsigned()
{
  ldc.i4.1  newarr [mscorlib]System.Int32  isinst unsigned int32[]  ldnull  cgt.un  call void Show(bool)
  ret
}
.method static void EnumAsUnsigned()
{
  ldc.i4.1  newarr Colour  isinst unsigned int32[]  ldnull  cgt.un  call void Show(bool)
  ret
}
.method static void BoolAsByte()
{
  ldc.i4.1  newarr [mscorlib]System.Boolean  isinst unsigned int8[]  ldnull  cgt.un  call void Show(bool)
  ret
}
.method static void CharAsUnsigned()
{
  ldc.i4.1  newarr [mscorlib]System.Char  isinst unsigned int16[]  ldnull  cgt.un  call void Show(bool)
  ret
}
.method static void IntAsFloat()
{
  ldc.i4.1  newarr [mscorlib]System.Int32  isinst float32[]  ldnull  cgt.un  call void Show(bool)
  ret
}
.method static void IntAsObject()
{
  ldc.i4.1  newarr [mscorlib]System.Int32  isinst object[]  ldnull  cgt.un  call void Show(bool)
  ret
}
.method static void IntAsList()
{
  ldc.i4.1  newarr [mscorlib]System.Int32  isinst class [mscorlib]System.Collections.Generic.IList`1<unsigned int32>  ldnull  cgt.un  call void Show(bool)
  ret
}
.method static void StoreToNull()
{
  ldnull  ldc.i4.5  newobj instance void [mscorlib]System.Object::.ctor()  stelem.ref
  ret
}
.method static void StoreBadIndexAndType()
{
  ldc.i4.1  newarr [mscorlib]System.String  ldc.i4.5  newobj instance void [mscorlib]System.Object::.ctor()  stelem.ref
  ret
}
.method static void StoreBadType()
{
  ldc.i4.1  newarr [mscorlib]System.String  ldc.i4.0  newobj instance void [mscorlib]System.Object::.ctor()  stelem.ref
  ret
}
.method static void AddressOfCovariant()
{
  ldc.i4.1  newarr [mscorlib]System.String  ldc.i4.0  ldelema [mscorlib]System.Object  pop
  ret
}
.method static void ReadonlyAddress()
{
  ldc.i4.1  newarr [mscorlib]System.String  ldc.i4.0  readonly. ldelema [mscorlib]System.Object  ldind.ref  ldnull  ceq  call void Show(bool)
  ret
}

.method static void Main()
{
  .entrypoint
  ldftn void NegativeLength()  call void Try(method void *())
  ldftn void NativeIndex()  call void Try(method void *())
  ldftn void NegativeIndex()  call void Try(method void *())
  ldftn void IntAsUnsigned()  call void Try(method void *())
  ldftn void EnumAsUnsigned()  call void Try(method void *())
  ldftn void BoolAsByte()  call void Try(method void *())
  ldftn void CharAsUnsigned()  call void Try(method void *())
  ldftn void IntAsFloat()  call void Try(method void *())
  ldftn void IntAsObject()  call void Try(method void *())
  ldftn void IntAsList()  call void Try(method void *())
  ldftn void StoreToNull()  call void Try(method void *())
  ldftn void StoreBadIndexAndType()  call void Try(method void *())
  ldftn void StoreBadType()  call void Try(method void *())
  ldftn void AddressOfCovariant()  call void Try(method void *())
  ldftn void ReadonlyAddress()  call void Try(method void *())
  ret
}
