// The most derived class with any match wins, and in one class an exact match, then the first (ECMA-335 II.12.2).
.assembly extern mscorlib { .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }
.assembly variance { }

.method static void Show(int32 v) { ldarg.0  call void [mscorlib]System.Console::WriteLine(int32)  ret }
.method static void Show(string v) { ldarg.0  call void [mscorlib]System.Console::WriteLine(string)  ret }

.class public interface abstract Source`1<+T>
{
  .method public newslot abstract virtual instance string Name() { }
}

.class public Exact extends [mscorlib]System.Object implements class Source`1<object>
{
  .method public specialname rtspecialname instance void .ctor()
  { ldarg.0  call instance void [mscorlib]System.Object::.ctor()  ret }
  .method public newslot virtual instance string A()
  { .override method instance string class Source`1<object>::Name()  ldstr "Exact"  ret }
}

.class public Variant extends Exact implements class Source`1<string>
{
  .method public specialname rtspecialname instance void .ctor()
  { ldarg.0  call instance void Exact::.ctor()  ret }
  .method public newslot virtual instance string B()
  { .override method instance string class Source`1<string>::Name()  ldstr "Variant"  ret }
}

.class public Both extends [mscorlib]System.Object implements class Source`1<string>, class Source`1<object>
{
  .method public specialname rtspecialname instance void .ctor()
  { ldarg.0  call instance void [mscorlib]System.Object::.ctor()  ret }
  .method public newslot virtual instance string A()
  { .override method instance string class Source`1<string>::Name()  ldstr "Both.string"  ret }
  .method public newslot virtual instance string B()
  { .override method instance string class Source`1<object>::Name()  ldstr "Both.object"  ret }
}

.class public Two extends [mscorlib]System.Object implements class Source`1<class [mscorlib]System.Exception>, class Source`1<string>
{
  .method public specialname rtspecialname instance void .ctor()
  { ldarg.0  call instance void [mscorlib]System.Object::.ctor()  ret }
  .method public newslot virtual instance string A()
  { .override method instance string class Source`1<string>::Name()  ldstr "Two.string"  ret }
  .method public newslot virtual instance string B()
  { .override method instance string class Source`1<class [mscorlib]System.Exception>::Name()  ldstr "Two.Exception"  ret }
}

.class public ListsAgain extends Variant implements class Source`1<object>
{
  .method public specialname rtspecialname instance void .ctor()
  { ldarg.0  call instance void Variant::.ctor()  ret }
}

.class public Reorders extends Two implements class Source`1<string>, class Source`1<class [mscorlib]System.Exception>
{
  .method public specialname rtspecialname instance void .ctor()
  { ldarg.0  call instance void Two::.ctor()  ret }
  .method public newslot virtual instance string C()
  { .override method instance string class Source`1<string>::Name()  ldstr "Reorders.string"  ret }
  .method public newslot virtual instance string D()
  { .override method instance string class Source`1<class [mscorlib]System.Exception>::Name()  ldstr "Reorders.Exception"  ret }
}

.class public interface abstract Wrapper implements class Source`1<string>, class Source`1<class [mscorlib]System.Exception> { }

.class public Wrapped extends [mscorlib]System.Object implements Wrapper
{
  .method public specialname rtspecialname instance void .ctor()
  { ldarg.0  call instance void [mscorlib]System.Object::.ctor()  ret }
  .method public newslot virtual instance string Name() { ldstr "Wrapped"  ret }
  .method public newslot virtual instance string A()
  { .override method instance string class Source`1<class [mscorlib]System.Exception>::Name()  ldstr "Wrapped.Exception"  ret }
}

.method static void Main()
{
  .entrypoint
  newobj instance void Variant::.ctor()  callvirt instance string class Source`1<object>::Name()  call void Show(string)
  newobj instance void Both::.ctor()  callvirt instance string class Source`1<object>::Name()  call void Show(string)
  newobj instance void Two::.ctor()  callvirt instance string class Source`1<object>::Name()  call void Show(string)
  newobj instance void ListsAgain::.ctor()  callvirt instance string class Source`1<object>::Name()  call void Show(string)
  newobj instance void Reorders::.ctor()  callvirt instance string class Source`1<object>::Name()  call void Show(string)
  newobj instance void Wrapped::.ctor()  callvirt instance string class Source`1<object>::Name()  call void Show(string)
  ldc.i4.3  newarr [mscorlib]System.String
  callvirt instance int32 class [mscorlib]System.Collections.Generic.ICollection`1<object>::get_Count()  call void Show(int32)
  ret
}
