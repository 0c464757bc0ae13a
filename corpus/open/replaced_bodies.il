// A class that overrides its own method with `.override` replaces that method's body, even for a call that is not virtual.
.assembly extern mscorlib { .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }
.assembly replaced_bodies { }

.class Base
{
  .method public virtual instance string M() { ldstr "Base.M"  ret }
  .method public virtual instance string X() { .override Base::M  ldstr "Base.X"  ret }
  .method public virtual instance string G<T>() { ldstr "Base.G"  ret }
  .method public virtual instance string Y<T>() { .override method instance string Base::G<[1]>()  ldstr "Base.Y"  ret }
}
.class Derived extends Base
{
  .method public specialname rtspecialname instance void .ctor() { ret }
  .method public virtual instance string X() { ldstr "Derived.X"  ret }
}

.method static void Show(string) { ldarg.0  call void [mscorlib]System.Console::WriteLine(string)  ret }

.method static void Main()
{
  .entrypoint
  .locals init (class Base b)
  newobj instance void Derived::.ctor()  stloc b
  ldloc b  callvirt instance string Base::M()  call void Show(string)
  ldloc b  call instance string Base::M()  call void Show(string)
  ldloc b  ldftn instance string Base::M()  calli instance string()  call void Show(string)
  ldloc b  call instance string Base::G<int32>()  call void Show(string)
  ret
}
