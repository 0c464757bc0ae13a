// What Roslyn would not emit: static virtual methods and covariant returns that fail, or that only IL can write.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly augments_refused {}
.module augments_refused.exe

#define OBJECT "[System.Runtime]System.Object"
#define PRESERVE ".custom instance void [System.Runtime]System.Runtime.CompilerServices.PreserveBaseOverridesAttribute::.ctor()"
#define CONSTRUCTOR ".method public specialname rtspecialname instance void .ctor() { ret }"

.class interface abstract I { .method public static abstract virtual string M() {} }
.class interface abstract Left implements I { .method static string L() { .override I::M ldstr "left" ret } }
.class interface abstract Right implements I { .method static string R() { .override I::M ldstr "right" ret } }
.class interface abstract Settled implements Left, Right { .method static string S() { .override I::M ldstr "settled" ret } }
.class interface abstract TakenBack implements Left { .method static abstract virtual final string T() { .override I::M } }

.class Torn extends OBJECT implements Left, Right {}
.class Decided extends OBJECT implements Settled {}
.class Emptied extends OBJECT implements TakenBack {}
.class ByName extends OBJECT implements I { .method public static string M() { ldstr "by name" ret } }
.class Twice extends OBJECT implements I {
  .method static string A() { .override I::M ldstr "a" ret }
  .method static string B() { .override I::M ldstr "b" ret }
}
.class Mistyped extends OBJECT implements I { .method static object A() { .override method string I::M() ldnull ret } }
.class VirtualInClass extends OBJECT implements Left { .method public static virtual void V() { ret } }

.class Root extends OBJECT { CONSTRUCTOR .method public newslot virtual object Get() { ldstr "root" ret } }
.class Narrow extends Root {
  CONSTRUCTOR
  .method public newslot virtual string Get() { PRESERVE .override method instance object Root::Get() ldstr "narrow" ret }
}
.class Skipping extends Narrow {
  CONSTRUCTOR
  .method public newslot virtual string Other() { .override method instance object Root::Get() ldstr "skipping" ret }
}
.class Unmarked extends Root {
  CONSTRUCTOR
  .method public newslot virtual string Get() { .override method instance object Root::Get() ldstr "unmarked" ret }
}
.class SkippingUnmarked extends Unmarked {
  CONSTRUCTOR
  .method public newslot virtual string Other() { .override method instance object Root::Get() ldstr "skipping" ret }
}
.class Widening extends Narrow { CONSTRUCTOR .method public virtual object Get() { ldstr "widening" ret } }
.class Unrelated extends Narrow {
  CONSTRUCTOR
  .method public newslot virtual class Root Get() { .override method instance string Narrow::Get() ldnull ret }
}

.class sealed sequential OnStack extends [System.Runtime]System.ValueType implements Left {
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsByRefLikeAttribute::.ctor()
  .field public int32& Target
}
.class OnHeap extends OBJECT { CONSTRUCTOR .field public int32& Target }

.class Program extends OBJECT {
  .method static string Call<(I) T>() noinlining { constrained. !!0 call string I::M() ret }
  .method static string Point<(I) T>() noinlining { constrained. !!0 ldftn string I::M() calli string() ret }
  .method static object Escape<byreflike T>(!!0) noinlining { ldarg.0 box !!0 ret }

  .method static object Ambiguous() { call string Program::Call<class Torn>() ret }
  .method static object AmbiguousPointer() { call string Program::Point<class Torn>() ret }
  .method static object MostSpecific() { call string Program::Point<class Decided>() ret }
  .method static object Reabstracted() { call string Program::Call<class Emptied>() ret }
  .method static object OnInterface() { constrained. Left call string I::M() ret }
  .method static object NoOverride() { call string Program::Call<class ByName>() ret }
  .method static object TwoOverrides() { call string Program::Call<class Twice>() ret }
  .method static object OtherSignature() { call string Program::Call<class Mistyped>() ret }
  .method static object OutsideInterface() { call string Program::Call<class VirtualInClass>() ret }
  .method static object Preserved() { newobj instance void Skipping::.ctor() callvirt instance string Narrow::Get() ret }
  .method static object NotPreserved() { newobj instance void SkippingUnmarked::.ctor() callvirt instance string Unmarked::Get() ret }
  .method static object Widened() { newobj instance void Widening::.ctor() ret }
  .method static object Incompatible() { newobj instance void Unrelated::.ctor() ret }
  .method static object RefFieldInClass() { newobj instance void OnHeap::.ctor() ret }

  .method static object BoxEscapes() {
    .locals init (valuetype OnStack)
    ldloc.0 call object Program::Escape<valuetype OnStack>(!!0) ret
  }

  .method static object BoxTested() {
    .locals init (valuetype OnStack)
    ldloc.0 box OnStack isinst Right brtrue.s Wrong
    ldloc.0 box OnStack isinst Left brfalse.s Wrong
    ldloc.0 box OnStack isinst OnStack unbox.any OnStack stloc.0
    ldloc.0 box OnStack unbox.any OnStack stloc.0
    ldstr "tested" ret
  Wrong:
    ldstr "wrong" ret
  }

  .method static void Try(native int test) noinlining {
    .try {
      ldarg.0 calli object() call void [System.Console]System.Console::WriteLine(object)
      leave.s Done
    } catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type OBJECT::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s Done
    }
  Done:
    ret
  }

  .method static void Main() {
    .entrypoint
    ldftn object Program::Ambiguous() call void Program::Try(native int)
    ldftn object Program::AmbiguousPointer() call void Program::Try(native int)
    ldftn object Program::MostSpecific() call void Program::Try(native int)
    ldftn object Program::Reabstracted() call void Program::Try(native int)
    ldftn object Program::OnInterface() call void Program::Try(native int)
    ldftn object Program::NoOverride() call void Program::Try(native int)
    ldftn object Program::TwoOverrides() call void Program::Try(native int)
    ldftn object Program::OtherSignature() call void Program::Try(native int)
    ldftn object Program::OutsideInterface() call void Program::Try(native int)
    ldftn object Program::Preserved() call void Program::Try(native int)
    ldftn object Program::NotPreserved() call void Program::Try(native int)
    ldftn object Program::Widened() call void Program::Try(native int)
    ldftn object Program::Incompatible() call void Program::Try(native int)
    ldftn object Program::RefFieldInClass() call void Program::Try(native int)
    ldftn object Program::BoxEscapes() call void Program::Try(native int)
    ldftn object Program::BoxTested() call void Program::Try(native int)
    ret
  }
}
