// Types that .NET refuses to load, each beside the nearest that it accepts.
.assembly extern mscorlib { .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }
.assembly refused_types { }
.assembly extern System.Runtime { .ver 4:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }

// Layout (II.10.1.2)
.class auto Loose { .field int32 a }
.class sequential Ordered { .field int32 a }
.class sequential SequentialOverAuto extends Loose { }
.class explicit ExplicitOverAuto extends Loose { }
.class explicit ExplicitOverSequential extends Ordered { }
.class auto AutoOverSequential extends Ordered { }
.class sequential sealed SequentialEnum extends [mscorlib]System.Enum { .field public int32 value__ }

// Members that their kind of type cannot have (II.12, II.14.3, II.14.6, II.22.26)
.class sealed EnumWithMethod extends [mscorlib]System.Enum { .field public int32 value__  .method static void M() { ret } }
.class interface abstract InterfaceWithConstructor { .method instance void .ctor() { ret } }
.class abstract AbstractNonVirtual { .method abstract instance void M() { } }
.class VirtualConstructor { .method virtual instance void .ctor() { ret } }
.class sealed SynchronizedStruct extends [mscorlib]System.ValueType { .method instance void M() synchronized { ret } }
.class sealed EmptyDelegate extends [mscorlib]System.MulticastDelegate {}
.class NoDelegate { .method instance void Invoke() runtime managed {} }
.class UnsealedDelegate extends [mscorlib]System.MulticastDelegate
{
  .method public instance void .ctor(object, native int) runtime { }
  .method public virtual instance void Invoke() runtime { }
}

// Overrides (II.22.27 and its augments)
.class interface abstract I { .method public abstract virtual instance void M() { } }
.class interface abstract FinalOverride implements I { .method private virtual final instance void X() { .override I::M  ret } }
.class interface abstract OpenOverride implements I { .method private virtual instance void X() { .override I::M  ret } }
.class OverriddenOverride implements I
{
  .method public virtual instance void X() { .override I::M  ret }
  .method public virtual instance void Y() { .override OverriddenOverride::X  ret }
}
.class OverridesItself { .method public virtual instance void X() { .override OverridesItself::X  ret } }

// Byref-like types (the augments to I.8.2.1.1 and II.10.1.7)
#define BYREF_LIKE ".custom instance void [System.Runtime]System.Runtime.CompilerServices.IsByRefLikeAttribute::.ctor() = (01 00 00 00)"
.class sealed OnStack extends [mscorlib]System.ValueType { BYREF_LIKE }
.class sealed MarkedHolder extends [mscorlib]System.ValueType { BYREF_LIKE  .field valuetype OnStack s  .field int32& p }
.class sealed UnmarkedHolder extends [mscorlib]System.ValueType { .field valuetype OnStack s }
.class sealed UnmarkedPointer extends [mscorlib]System.ValueType { .field int32& p }
.class StaticHolder { .field static valuetype OnStack s }
.class TakesAny<byreflike T> { }
.class TakesOrdinary<T> { }

// Type arguments (II.9.4)
.class Plain { .method public instance void .ctor() { ret } }
.class Box<T> { }
.class sealed Cell<T> extends [mscorlib]System.ValueType { }
.class ExtendsInstanceOfPlain extends class Plain<int32> { }

.method static void Use(valuetype [mscorlib]System.RuntimeTypeHandle) noinlining { ret }
#define USE "call void Use(valuetype [mscorlib]System.RuntimeTypeHandle)"

.method static void TrySequentialOverAuto() { ldtoken SequentialOverAuto  USE  ret }
.method static void TryExplicitOverAuto() { ldtoken ExplicitOverAuto  USE  ret }
.method static void TryExplicitOverSequential() { ldtoken ExplicitOverSequential  USE  ret }
.method static void TryAutoOverSequential() { ldtoken AutoOverSequential  USE  ret }
.method static void TrySequentialEnum() { ldtoken SequentialEnum  USE  ret }
.method static void TryEnumWithMethod() { ldtoken EnumWithMethod  USE  ret }
.method static void TryInterfaceWithConstructor() { ldtoken InterfaceWithConstructor  USE  ret }
.method static void TryAbstractNonVirtual() { ldtoken AbstractNonVirtual  USE  ret }
.method static void TryVirtualConstructor() { ldtoken VirtualConstructor  USE  ret }
.method static void TrySynchronizedStruct() { ldtoken SynchronizedStruct  USE  ret }
.method static void TryEmptyDelegate() { ldtoken EmptyDelegate  USE  ret }
.method static void TryNoDelegate() { ldtoken NoDelegate  USE  ret }
.method static void TryUnsealedDelegate() { ldtoken UnsealedDelegate  USE  ret }
.method static void TryFinalOverride() { ldtoken FinalOverride  USE  ret }
.method static void TryOpenOverride() { ldtoken OpenOverride  USE  ret }
.method static void TryOverriddenOverride() { ldtoken OverriddenOverride  USE  ret }
.method static void TryOverridesItself() { ldtoken OverridesItself  USE  ret }
.method static void TryMarkedHolder() { ldtoken MarkedHolder  USE  ret }
.method static void TryUnmarkedHolder() { ldtoken UnmarkedHolder  USE  ret }
.method static void TryUnmarkedPointer() { ldtoken UnmarkedPointer  USE  ret }
.method static void TryStaticHolder() { ldtoken StaticHolder  USE  ret }
.method static void TryTakesAny() { ldtoken class TakesAny<valuetype OnStack>  USE  ret }
.method static void TryTakesOrdinary() { ldtoken class TakesOrdinary<valuetype OnStack>  USE  ret }
.method static void TryListOfByRefLike() { ldtoken class [mscorlib]System.Collections.Generic.List`1<valuetype OnStack>  USE  ret }
.method static void TryActionOfByRefLike() { ldtoken class [mscorlib]System.Action`1<valuetype OnStack>  USE  ret }
.method static void TryArrayOfByRefLike() { ldc.i4.1  newarr OnStack  pop  ret }
.method static void TryBoxOfByRefLike() { .locals init (valuetype OnStack s)  ldloc s  box OnStack  pop  ret }
.method static void TryInstanceOfPlain() { newobj instance void class Plain<int32>::.ctor()  pop  ret }
.method static void TryExtendsInstanceOfPlain() { ldtoken ExtendsInstanceOfPlain  USE  ret }
.method static void TryLocalInstanceOfPlain() { .locals init (class Plain<int32> unused)  ret }
.method static void TryArgumentInstanceOfPlain() { ldtoken class Box<class Box<class Plain<int32>[]>>  USE  ret }
.method static void TryRefusedArgument() { ldtoken class Box<class OpenOverride>  USE  ret }
.method static void TryNoArguments() { .locals init (valuetype Cell<int32> c)  ldloca c  initobj Cell  ret }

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
  ldstr "SequentialOverAuto"  ldftn void TrySequentialOverAuto()  call void Try(string, native int)
  ldstr "ExplicitOverAuto"  ldftn void TryExplicitOverAuto()  call void Try(string, native int)
  ldstr "ExplicitOverSequential"  ldftn void TryExplicitOverSequential()  call void Try(string, native int)
  ldstr "AutoOverSequential"  ldftn void TryAutoOverSequential()  call void Try(string, native int)
  ldstr "SequentialEnum"  ldftn void TrySequentialEnum()  call void Try(string, native int)
  ldstr "EnumWithMethod"  ldftn void TryEnumWithMethod()  call void Try(string, native int)
  ldstr "InterfaceWithConstructor"  ldftn void TryInterfaceWithConstructor()  call void Try(string, native int)
  ldstr "AbstractNonVirtual"  ldftn void TryAbstractNonVirtual()  call void Try(string, native int)
  ldstr "VirtualConstructor"  ldftn void TryVirtualConstructor()  call void Try(string, native int)
  ldstr "SynchronizedStruct"  ldftn void TrySynchronizedStruct()  call void Try(string, native int)
  ldstr "EmptyDelegate"  ldftn void TryEmptyDelegate()  call void Try(string, native int)
  ldstr "NoDelegate"  ldftn void TryNoDelegate()  call void Try(string, native int)
  ldstr "UnsealedDelegate"  ldftn void TryUnsealedDelegate()  call void Try(string, native int)
  ldstr "FinalOverride"  ldftn void TryFinalOverride()  call void Try(string, native int)
  ldstr "OpenOverride"  ldftn void TryOpenOverride()  call void Try(string, native int)
  ldstr "OverriddenOverride"  ldftn void TryOverriddenOverride()  call void Try(string, native int)
  ldstr "OverridesItself"  ldftn void TryOverridesItself()  call void Try(string, native int)
  ldstr "MarkedHolder"  ldftn void TryMarkedHolder()  call void Try(string, native int)
  ldstr "UnmarkedHolder"  ldftn void TryUnmarkedHolder()  call void Try(string, native int)
  ldstr "UnmarkedPointer"  ldftn void TryUnmarkedPointer()  call void Try(string, native int)
  ldstr "StaticHolder"  ldftn void TryStaticHolder()  call void Try(string, native int)
  ldstr "TakesAny"  ldftn void TryTakesAny()  call void Try(string, native int)
  ldstr "TakesOrdinary"  ldftn void TryTakesOrdinary()  call void Try(string, native int)
  ldstr "ListOfByRefLike"  ldftn void TryListOfByRefLike()  call void Try(string, native int)
  ldstr "ActionOfByRefLike"  ldftn void TryActionOfByRefLike()  call void Try(string, native int)
  ldstr "ArrayOfByRefLike"  ldftn void TryArrayOfByRefLike()  call void Try(string, native int)
  ldstr "BoxOfByRefLike"  ldftn void TryBoxOfByRefLike()  call void Try(string, native int)
  ldstr "InstanceOfPlain"  ldftn void TryInstanceOfPlain()  call void Try(string, native int)
  ldstr "ExtendsInstanceOfPlain"  ldftn void TryExtendsInstanceOfPlain()  call void Try(string, native int)
  ldstr "LocalInstanceOfPlain"  ldftn void TryLocalInstanceOfPlain()  call void Try(string, native int)
  ldstr "ArgumentInstanceOfPlain"  ldftn void TryArgumentInstanceOfPlain()  call void Try(string, native int)
  ldstr "RefusedArgument"  ldftn void TryRefusedArgument()  call void Try(string, native int)
  ldstr "NoArguments"  ldftn void TryNoArguments()  call void Try(string, native int)
  ret
}
