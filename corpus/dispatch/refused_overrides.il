// Overrides that keep a class from loading (ECMA-335 II.10.3.3, II.22.27), each beside one that is allowed.
.assembly extern mscorlib { .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }
.assembly refused_overrides { }

.class Base
{
  .method public specialname rtspecialname instance void .ctor() { ret }
  .method public virtual instance string M() { ldstr "Base"  ret }
  .method famorassem virtual instance string Inner() { ldstr "Base"  ret }
}
.class Middle extends Base { .method public virtual instance string M() { ldstr "Middle"  ret } }
.class Closed extends Base { .method public virtual final instance string M() { ldstr "Closed"  ret } }

.class Narrows extends Base
{
  .method public specialname rtspecialname instance void .ctor() { ret }
  .method family virtual instance string Inner() { ldstr "Narrows"  ret }
}
.class NarrowsExplicitly extends Base
{
  .method public specialname rtspecialname instance void .ctor() { ret }
  .method private virtual instance string X() { .override Base::M  ldstr "NarrowsExplicitly"  ret }
}
// Base::M and Middle::M are one slot.
.class Twice extends Middle
{
  .method public specialname rtspecialname instance void .ctor() { ret }
  .method public virtual instance string X() { .override Base::M  ldstr "X"  ret }
  .method public virtual instance string Y() { .override Middle::M  ldstr "Y"  ret }
}
.class TwiceAlike extends Middle
{
  .method public specialname rtspecialname instance void .ctor() { ret }
  .method public virtual instance string X() { .override Base::M  .override Middle::M  ldstr "TwiceAlike"  ret }
}
.class PastFinal extends Closed
{
  .method public specialname rtspecialname instance void .ctor() { ret }
  .method public virtual instance string X() { .override Base::M  ldstr "PastFinal"  ret }
}

// Both<string> makes its two interfaces one.
.class interface abstract I<T> { .method public abstract virtual instance string M() { } }
.class Both<T> extends Base implements class I<!0>, class I<string>
{
  .method public specialname rtspecialname instance void .ctor() { ret }
}

.method static string CallNarrows() noinlining { newobj instance void Narrows::.ctor()  callvirt instance string Base::M()  ret }
.method static string CallNarrowsExplicitly() noinlining { newobj instance void NarrowsExplicitly::.ctor()  callvirt instance string Base::M()  ret }
.method static string CallTwice() noinlining { newobj instance void Twice::.ctor()  callvirt instance string Base::M()  ret }
.method static string CallTwiceAlike() noinlining { newobj instance void TwiceAlike::.ctor()  callvirt instance string Base::M()  ret }
.method static string CallPastFinal() noinlining { newobj instance void PastFinal::.ctor()  callvirt instance string Base::M()  ret }
.method static string CallMerged() noinlining { newobj instance void class Both<string>::.ctor()  callvirt instance string Base::M()  ret }
.method static string CallApart() noinlining { newobj instance void class Both<object>::.ctor()  callvirt instance string Base::M()  ret }

.method static void Try(method string *() test)
{
  .try { ldarg.0  calli string()  call void [mscorlib]System.Console::WriteLine(string)  leave done }
  catch [mscorlib]System.Exception {
    callvirt instance class [mscorlib]System.Type [mscorlib]System.Object::GetType()
    call void [mscorlib]System.Console::WriteLine(object)  leave done
  }
done:
  ret
}

.method static void Main()
{
  .entrypoint
  ldftn string CallNarrows()  call void Try(method string *())
  ldftn string CallNarrowsExplicitly()  call void Try(method string *())
  ldftn string CallTwice()  call void Try(method string *())
  ldftn string CallTwiceAlike()  call void Try(method string *())
  ldftn string CallPastFinal()  call void Try(method string *())
  ldftn string CallMerged()  call void Try(method string *())
  ldftn string CallApart()  call void Try(method string *())
  ret
}
