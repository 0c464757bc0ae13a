// An operation that faults throws even if its result is unused. The least integer divided by -1 overflows.
.assembly extern mscorlib { .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }
.assembly faulting_operations { }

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

.method static void Divide() { ldc.i4.1  ldc.i4.0  div  pop  ret }
.method static void RemainderUn() { ldc.i8 1  ldc.i8 0  rem.un  pop  ret }
.method static void Least32() { ldc.i4 0x80000000  ldc.i4.m1  div  pop  ret }
.method static void Least64() { ldc.i8 0x8000000000000000  ldc.i8 -1  div  pop  ret }
.method static void Add() { ldc.i4 0x7FFFFFFF  ldc.i4.1  add.ovf  pop  ret }
.method static void SubtractUn() { ldc.i4.0  ldc.i4.1  sub.ovf.un  pop  ret }
.method static void Length() { ldnull  ldlen  pop  ret }
.method static void Load() { ldc.i4.0  conv.u  ldind.i4  pop  ret }
.method static void ThrowNull() { ldnull  throw  ret }
.method static void Cast()
{
  newobj instance void [mscorlib]System.Object::.ctor()  castclass [mscorlib]System.Exception  pop
  ret
}

.method static void Main()
{
  .entrypoint
  ldftn void Divide()  call void Try(method void *())
  ldftn void RemainderUn()  call void Try(method void *())
  ldftn void Least32()  call void Try(method void *())
  ldftn void Least64()  call void Try(method void *())
  ldftn void Add()  call void Try(method void *())
  ldftn void SubtractUn()  call void Try(method void *())
  ldftn void Length()  call void Try(method void *())
  ldftn void Load()  call void Try(method void *())
  ldftn void ThrowNull()  call void Try(method void *())
  ldftn void Cast()  call void Try(method void *())
  ret
}
