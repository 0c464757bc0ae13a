// Methods are matched on the open form of a class, so two that become alike stay apart (ECMA-335 II.9.9).
.assembly extern mscorlib { .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }
.assembly generic_overrides { }

.method static void Show(string v) { ldarg.0  call void [mscorlib]System.Console::WriteLine(string)  ret }

.class public Base`1<T> extends [mscorlib]System.Object
{
  .method public specialname rtspecialname instance void .ctor()
  { ldarg.0  call instance void [mscorlib]System.Object::.ctor()  ret }
  .method public newslot virtual instance string F(!0 v) { ldstr "Base.F(T)"  ret }
  .method public newslot virtual instance string F(int32 v) { ldstr "Base.F(int32)"  ret }
  .method public newslot virtual instance string G<U>(!!0 v) { ldstr "Base.G"  ret }
}

.class public Derived`1<T> extends class Base`1<!0>
{
  .method public specialname rtspecialname instance void .ctor()
  { ldarg.0  call instance void class Base`1<!0>::.ctor()  ret }
  .method public virtual instance string F(!0 v) { ldstr "Derived.F(T)"  ret }
  .method public virtual instance string G<U>(!!0 v)
  { ldarg.1  box !!0  callvirt instance string [mscorlib]System.Object::ToString()  ret }
}

.method static void Main()
{
  .entrypoint
  newobj instance void class Derived`1<int32>::.ctor()  ldc.i4.1
  callvirt instance string class Base`1<int32>::F(!0)  call void Show(string)
  newobj instance void class Derived`1<int32>::.ctor()  ldc.i4.1
  callvirt instance string class Base`1<int32>::F(int32)  call void Show(string)
  newobj instance void class Derived`1<int32>::.ctor()  ldc.i8 5
  callvirt instance string class Base`1<int32>::G<int64>(!!0)  call void Show(string)
  newobj instance void class Derived`1<int32>::.ctor()  ldstr "text"
  callvirt instance string class Base`1<int32>::G<string>(!!0)  call void Show(string)
  ret
}
