// Which methods may implement an interface that a class inherits depends on whether its base class is abstract
// (ECMA-335 II.12.2 and its augments).
.assembly extern mscorlib { .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }
.assembly inherited_interfaces { }

.class interface abstract I { .method public virtual instance string M() { ldstr "default"  ret } }
.class abstract Open implements I { }
.class Settled implements I { }

.class FillsOpen extends Open
{
  .method public specialname rtspecialname instance void .ctor() { ret }
  .method public virtual instance string M() { ldstr "FillsOpen"  ret }
}
.class Unrelated extends Settled
{
  .method public specialname rtspecialname instance void .ctor() { ret }
  .method public virtual instance string M() { ldstr "Unrelated"  ret }
}
// Listing the interface again brings in a class's own methods, but not inherited ones.
.class ListsAgain extends Unrelated implements I
{
  .method public specialname rtspecialname instance void .ctor() { ret }
}

// G<!0> is new to Derived, even where its argument makes it the interface that Upper has.
.class interface abstract G<T> { .method public abstract virtual instance string M() { } }
.class Upper implements class G<string> { .method public virtual instance string M() { ldstr "Upper"  ret } }
.class Hides extends Upper { .method public virtual newslot instance string M() { ldstr "Hides"  ret } }
.class Derived<T> extends Hides implements class G<!0>
{
  .method public specialname rtspecialname instance void .ctor() { ret }
}

// A Co<string> is also a Co<object>, so its override is the more specific one.
.class interface abstract Co<+T> implements I
{
  .method private virtual final instance string X() { .override I::M  ldtoken !0
    call class [mscorlib]System.Type [mscorlib]System.Type::GetTypeFromHandle(valuetype [mscorlib]System.RuntimeTypeHandle)
    callvirt instance string object::ToString()  ret }
}
.class Wide implements class Co<object> { }
.class Narrow<T> extends Wide implements class Co<!0>
{
  .method public specialname rtspecialname instance void .ctor() { ret }
}

.method static string CallNarrow() { newobj instance void class Narrow<string>::.ctor()  callvirt instance string I::M()  ret }
.method static string CallFillsOpen() { newobj instance void FillsOpen::.ctor()  callvirt instance string I::M()  ret }
.method static string CallUnrelated() { newobj instance void Unrelated::.ctor()  callvirt instance string I::M()  ret }
.method static string CallListsAgain() { newobj instance void ListsAgain::.ctor()  callvirt instance string I::M()  ret }
.method static string CallDerived() { newobj instance void class Derived<string>::.ctor()  callvirt instance string class G<string>::M()  ret }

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
  ldftn string CallFillsOpen()  call void Try(method string *())
  ldftn string CallUnrelated()  call void Try(method string *())
  ldftn string CallListsAgain()  call void Try(method string *())
  ldftn string CallDerived()  call void Try(method string *())
  ldftn string CallNarrow()  call void Try(method string *())
  ret
}
