// Type arguments make several interfaces into one. The most derived class wins, and within it the interface that was
// declared first, whatever the order of its .override directives (ECMA-335 II.12.2).
.assembly extern mscorlib { .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }
.assembly collapsed_interfaces { }

.class interface abstract I<T> { .method public abstract virtual instance string M() { } }
.class Base<T> implements class I<!T>
{
  .method private virtual instance string ForT() { .override method instance string class I<!T>::M()  ldstr "Base.ForT"  ret }
}
.class InOrder<T, U> extends class Base<!T> implements class I<!U>
{
  .method public specialname rtspecialname instance void .ctor() { ret }
  .method private virtual instance string ForT() { .override method instance string class I<!T>::M()  ldstr "InOrder.ForT"  ret }
  .method private virtual instance string ForU() { .override method instance string class I<!U>::M()  ldstr "InOrder.ForU"  ret }
}
.class Reversed<T, U> extends class Base<!T> implements class I<!U>
{
  .method public specialname rtspecialname instance void .ctor() { ret }
  .method private virtual instance string ForU() { .override method instance string class I<!U>::M()  ldstr "Reversed.ForU"  ret }
  .method private virtual instance string ForT() { .override method instance string class I<!T>::M()  ldstr "Reversed.ForT"  ret }
}
.class Closed extends class Reversed<string, string>
{
  .method public specialname rtspecialname instance void .ctor() { ret }
}

// Open leaves I<U> to its subclass, which fills it though I<T> is the same interface and has a method already.
.class abstract Open<T, U> extends class Base<!T> implements class I<!U> { }
.class Filled<T, U> extends class Open<!T, !U>
{
  .method public specialname rtspecialname instance void .ctor() { ret }
  .method public virtual instance string M() { ldstr "Filled.M"  ret }
}

.method static void Show<T>(class I<!!T>) noinlining
{
  ldarg.0  callvirt instance string class I<!!T>::M()  call void [mscorlib]System.Console::WriteLine(string)
  ret
}

.method static void Main()
{
  .entrypoint
  newobj instance void class InOrder<int32, int32>::.ctor()  call void Show<int32>(class I<!!0>)
  newobj instance void class Reversed<int32, int32>::.ctor()  call void Show<int32>(class I<!!0>)
  newobj instance void class Reversed<int32, int64>::.ctor()  call void Show<int64>(class I<!!0>)
  newobj instance void class Reversed<string, string>::.ctor()  call void Show<string>(class I<!!0>)
  newobj instance void Closed::.ctor()  call void Show<string>(class I<!!0>)
  newobj instance void class Filled<int32, int32>::.ctor()  call void Show<int32>(class I<!!0>)
  newobj instance void class Filled<int32, int64>::.ctor()  call void Show<int32>(class I<!!0>)
  ret
}
