// A type argument makes a class list the same interface as its base class does. Method by method, the most
// derived class that has an implementation wins, and a default method comes last.
.assembly extern mscorlib { .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }
.assembly colliding_defaults { }

.class public interface abstract I`1<T>
{
  .method public newslot virtual instance string F() { ldstr "I.F"  ret }
  .method public newslot virtual instance string G() { ldstr "I.G"  ret }
  .method public newslot virtual instance string H() { ldstr "I.H"  ret }
}

.class public Base implements class I`1<int32>
{
  .method public specialname rtspecialname instance void .ctor() { ret }
  .method public newslot virtual instance string F() { ldstr "Base.F"  ret }
}

.class public Derived`1<T> extends Base implements class I`1<!0>
{
  .method public specialname rtspecialname instance void .ctor() { ret }
  .method public newslot virtual instance string G() { ldstr "Derived.G"  ret }
}

.class public Explicit implements class I`1<int32>
{
  .method private newslot virtual final instance string Hidden() {
    .override method instance string class I`1<int32>::F()
    ldstr "Explicit.F"  ret
  }
}

.class public Again`1<T> extends Explicit implements class I`1<!0>
{
  .method public specialname rtspecialname instance void .ctor() { ret }
}

.class public Leaf extends class Again`1<int32>
{
  .method public specialname rtspecialname instance void .ctor() { ret }
}

.method static void Show(class I`1<int32> it) noinlining
{
  ldarg it  callvirt instance string class I`1<int32>::F()  call void [mscorlib]System.Console::WriteLine(string)
  ldarg it  callvirt instance string class I`1<int32>::G()  call void [mscorlib]System.Console::WriteLine(string)
  ldarg it  callvirt instance string class I`1<int32>::H()  call void [mscorlib]System.Console::WriteLine(string)
  ret
}

.method static void Main()
{
  .entrypoint
  newobj instance void class Derived`1<int32>::.ctor()  call void Show(class I`1<int32>)
  newobj instance void class Derived`1<int64>::.ctor()  call void Show(class I`1<int32>)
  newobj instance void class Again`1<int32>::.ctor()  call void Show(class I`1<int32>)
  newobj instance void Leaf::.ctor()  call void Show(class I`1<int32>)
  ret
}
