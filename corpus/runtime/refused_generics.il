// Generic definitions that .NET refuses to load, each beside the nearest that it accepts.
.assembly extern mscorlib { .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }
.assembly refused_generics { }

// Variance (II.9.5, II.9.7)
.class interface abstract Source<+T> { .method public abstract virtual instance !T[] Get() { } }
.class interface abstract Sink<-T> { .method public abstract virtual instance void Put(!T) { } }
.class VariantClass<+T> { }
.class interface abstract TakesCovariant<+T> { .method public abstract virtual instance void M(!T) { } }
.class interface abstract TakesSink<+T> { .method public abstract virtual instance void M(class Sink<!T>) { } }
.class interface abstract TakesSource<+T> { .method public abstract virtual instance void M(class Source<!T>) { } }
.class interface abstract GivesContravariant<-T> { .method public abstract virtual instance !T M() { } }
.class interface abstract GivesPointer<+T> { .method public abstract virtual instance !T& M() { } }
.class interface abstract StaticTakesCovariant<+T> { .method public static void M(!T) { ret } }
.class interface abstract ExtendsSource<+T> implements class Source<!T> { }
.class interface abstract ExtendsSink<+T> implements class Sink<!T> { }
.class interface abstract BoundByCovariant<+T> { .method public abstract virtual instance void M<(!T) U>() { } }
.class interface abstract BoundByContravariant<-T> { .method public abstract virtual instance void M<(!T) U>() { } }
.class VariantMethod { .method static void M<+T>() { ret } }

// Recursive inheritance (II.9.2)
.class Box<T> { }
.class Recurs<T> extends class Box<class Recurs<!T>> { }
.class Expands<T> extends class Box<class Expands<!T[]>> { }
.class ExpandsByTurns<T> extends class Box<class Turn<class Box<!T>>> { }
.class Turn<T> extends class Box<class ExpandsByTurns<!T>> { }
.class ExpandsOnce<T> extends class Box<class Recurs<!T[]>> { }

// An override may not ask more of its type arguments (II.9.9)
.class interface abstract I { .method public abstract virtual instance void M<valuetype T>() { } }
.class Base<B> { .method public virtual instance void M<class (!B) T>() { ret } }
.class AsksTheSame extends class Base<class I> { .method public virtual instance void M<class (I) T>() { ret } }
.class AsksLess extends class Base<class I> { .method public virtual instance void M<T>() { ret } }
.class AsksForObject extends class Base<class I> { .method public virtual instance void M<(object) T>() { ret } }
.class AsksForAnother extends class Base<string> { .method public virtual instance void M<(I) T>() { ret } }
.class AsksForConstructor extends class Base<class I> { .method public virtual instance void M<.ctor T>() { ret } }
.class ImplementsAlike implements I { .method public virtual instance void M<valuetype .ctor ([mscorlib]System.ValueType) T>() { ret } }
.class ImplementsWithMore implements I { .method public virtual instance void M<class T>() { ret } }
.class OverridesWithMore implements I { .method public virtual instance void X<(I) T>() { .override method instance void I::M<[1]>()  ret } }

.method static void Use(valuetype [mscorlib]System.RuntimeTypeHandle) noinlining { ret }
#define USE "call void Use(valuetype [mscorlib]System.RuntimeTypeHandle)"

.method static void TryVariantClass() { ldtoken class VariantClass<string>  USE  ret }
.method static void TryTakesCovariant() { ldtoken class TakesCovariant<string>  USE  ret }
.method static void TryTakesSink() { ldtoken class TakesSink<string>  USE  ret }
.method static void TryTakesSource() { ldtoken class TakesSource<string>  USE  ret }
.method static void TryGivesContravariant() { ldtoken class GivesContravariant<string>  USE  ret }
.method static void TryGivesPointer() { ldtoken class GivesPointer<string>  USE  ret }
.method static void TryStaticTakesCovariant() { ldtoken class StaticTakesCovariant<string>  USE  ret }
.method static void TryExtendsSource() { ldtoken class ExtendsSource<string>  USE  ret }
.method static void TryExtendsSink() { ldtoken class ExtendsSink<string>  USE  ret }
.method static void TryBoundByCovariant() { ldtoken class BoundByCovariant<string>  USE  ret }
.method static void TryBoundByContravariant() { ldtoken class BoundByContravariant<string>  USE  ret }
.method static void TryVariantMethod() { ldtoken VariantMethod  USE  ret }
.method static void TryRecurs() { ldtoken class Recurs<string>  USE  ret }
.method static void TryExpands() { ldtoken class Expands<string>  USE  ret }
.method static void TryExpandsByTurns() { ldtoken class ExpandsByTurns<string>  USE  ret }
.method static void TryExpandsOnce() { ldtoken class ExpandsOnce<string>  USE  ret }
.method static void TryAsksTheSame() { ldtoken AsksTheSame  USE  ret }
.method static void TryAsksLess() { ldtoken AsksLess  USE  ret }
.method static void TryAsksForObject() { ldtoken AsksForObject  USE  ret }
.method static void TryAsksForAnother() { ldtoken AsksForAnother  USE  ret }
.method static void TryAsksForConstructor() { ldtoken AsksForConstructor  USE  ret }
.method static void TryImplementsAlike() { ldtoken ImplementsAlike  USE  ret }
.method static void TryImplementsWithMore() { ldtoken ImplementsWithMore  USE  ret }
.method static void TryOverridesWithMore() { ldtoken OverridesWithMore  USE  ret }

.method static void Try(string name, native int test)
{
  ldarg name  call void [mscorlib]System.Console::Write(string)
  .try { ldarg test  calli void()  ldstr " works"  call void [mscorlib]System.Console::WriteLine(string)  leave done }
  catch [mscorlib]System.Exception {
    ldstr " "  call void [mscorlib]System.Console::Write(string)
    callvirt instance class [mscorlib]System.Type [mscorlib]System.Object::GetType()
    call void [mscorlib]System.Console::WriteLine(object)  leave done
  }
done:
  ret
}

.method static void Main()
{
  .entrypoint
  ldstr "VariantClass"  ldftn void TryVariantClass()  call void Try(string, native int)
  ldstr "TakesCovariant"  ldftn void TryTakesCovariant()  call void Try(string, native int)
  ldstr "TakesSink"  ldftn void TryTakesSink()  call void Try(string, native int)
  ldstr "TakesSource"  ldftn void TryTakesSource()  call void Try(string, native int)
  ldstr "GivesContravariant"  ldftn void TryGivesContravariant()  call void Try(string, native int)
  ldstr "GivesPointer"  ldftn void TryGivesPointer()  call void Try(string, native int)
  ldstr "StaticTakesCovariant"  ldftn void TryStaticTakesCovariant()  call void Try(string, native int)
  ldstr "ExtendsSource"  ldftn void TryExtendsSource()  call void Try(string, native int)
  ldstr "ExtendsSink"  ldftn void TryExtendsSink()  call void Try(string, native int)
  ldstr "BoundByCovariant"  ldftn void TryBoundByCovariant()  call void Try(string, native int)
  ldstr "BoundByContravariant"  ldftn void TryBoundByContravariant()  call void Try(string, native int)
  ldstr "VariantMethod"  ldftn void TryVariantMethod()  call void Try(string, native int)
  ldstr "Recurs"  ldftn void TryRecurs()  call void Try(string, native int)
  ldstr "Expands"  ldftn void TryExpands()  call void Try(string, native int)
  ldstr "ExpandsByTurns"  ldftn void TryExpandsByTurns()  call void Try(string, native int)
  ldstr "ExpandsOnce"  ldftn void TryExpandsOnce()  call void Try(string, native int)
  ldstr "AsksTheSame"  ldftn void TryAsksTheSame()  call void Try(string, native int)
  ldstr "AsksLess"  ldftn void TryAsksLess()  call void Try(string, native int)
  ldstr "AsksForObject"  ldftn void TryAsksForObject()  call void Try(string, native int)
  ldstr "AsksForAnother"  ldftn void TryAsksForAnother()  call void Try(string, native int)
  ldstr "AsksForConstructor"  ldftn void TryAsksForConstructor()  call void Try(string, native int)
  ldstr "ImplementsAlike"  ldftn void TryImplementsAlike()  call void Try(string, native int)
  ldstr "ImplementsWithMore"  ldftn void TryImplementsWithMore()  call void Try(string, native int)
  ldstr "OverridesWithMore"  ldftn void TryOverridesWithMore()  call void Try(string, native int)
  ret
}
