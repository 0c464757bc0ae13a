// A class's own method comes first, then the most specific default one. Two of those are ambiguous.
.assembly extern mscorlib { .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }
.assembly default_methods { }

.method static void Show(string v) { ldarg.0  call void [mscorlib]System.Console::WriteLine(string)  ret }
.method static void Try(method void *() test)
{
  .try { ldarg.0  calli void()  leave done }
  catch [mscorlib]System.Exception {
    callvirt instance class [mscorlib]System.Type [mscorlib]System.Object::GetType()
    call void [mscorlib]System.Console::WriteLine(object)  leave done
  }
done:
  ret
}

.class public interface abstract I
{
  .method public newslot virtual instance string F() { ldstr "I.F"  ret }
}

.class public interface abstract Left implements I
{
  .method private final virtual instance string L() { .override I::F  ldstr "Left.F"  ret }
}

.class public interface abstract Right implements I
{
  .method private final virtual instance string R() { .override I::F  ldstr "Right.F"  ret }
}

.class public interface abstract Joined implements Left, Right
{
  .method private final virtual instance string J() { .override I::F  ldstr "Joined.F"  ret }
}

.class public interface abstract Again implements I
{
  .method private final abstract virtual instance string A() { .override I::F }
}

.class public Default extends [mscorlib]System.Object implements I
{
  .method public specialname rtspecialname instance void .ctor()
  { ldarg.0  call instance void [mscorlib]System.Object::.ctor()  ret }
}

.class public Specific extends [mscorlib]System.Object implements I, Left
{
  .method public specialname rtspecialname instance void .ctor()
  { ldarg.0  call instance void [mscorlib]System.Object::.ctor()  ret }
}

.class public Diamond extends [mscorlib]System.Object implements Left, Right
{
  .method public specialname rtspecialname instance void .ctor()
  { ldarg.0  call instance void [mscorlib]System.Object::.ctor()  ret }
}

.class public Settled extends Diamond implements Joined
{
  .method public specialname rtspecialname instance void .ctor()
  { ldarg.0  call instance void Diamond::.ctor()  ret }
}

.class public Own extends [mscorlib]System.Object implements Left, Right
{
  .method public specialname rtspecialname instance void .ctor()
  { ldarg.0  call instance void [mscorlib]System.Object::.ctor()  ret }
  .method public newslot virtual instance string F() { ldstr "Own.F"  ret }
}

.class public Later extends Default implements Left
{
  .method public specialname rtspecialname instance void .ctor()
  { ldarg.0  call instance void Default::.ctor()  ret }
}

.class public NotListed extends Default
{
  .method public specialname rtspecialname instance void .ctor()
  { ldarg.0  call instance void Default::.ctor()  ret }
  .method public newslot virtual instance string F() { ldstr "NotListed.F"  ret }
}

.class public Abstract extends [mscorlib]System.Object implements Again
{
  .method public specialname rtspecialname instance void .ctor()
  { ldarg.0  call instance void [mscorlib]System.Object::.ctor()  ret }
}

.method static void DefaultCall()
{
  newobj instance void Default::.ctor()  callvirt instance string I::F()  call void Show(string)
  ret
}
.method static void SpecificCall()
{
  newobj instance void Specific::.ctor()  callvirt instance string I::F()  call void Show(string)
  ret
}
.method static void DiamondCall()
{
  newobj instance void Diamond::.ctor()  callvirt instance string I::F()  call void Show(string)
  ret
}
.method static void SettledCall()
{
  newobj instance void Settled::.ctor()  callvirt instance string I::F()  call void Show(string)
  ret
}
.method static void OwnCall() { newobj instance void Own::.ctor()  callvirt instance string I::F()  call void Show(string)  ret }
.method static void LaterCall()
{
  newobj instance void Later::.ctor()  callvirt instance string I::F()  call void Show(string)
  ret
}
.method static void NotListedCall()
{
  newobj instance void NotListed::.ctor()  callvirt instance string I::F()  call void Show(string)
  ret
}
.method static void AbstractCall()
{
  newobj instance void Abstract::.ctor()  callvirt instance string I::F()  call void Show(string)
  ret
}
.method static void AbstractPointer()
{
  newobj instance void Abstract::.ctor()  ldvirtftn instance string I::F()  call void Keep(native int)
  ret
}
.method static void DiamondPointer()
{
  newobj instance void Diamond::.ctor()  ldvirtftn instance string I::F()  call void Keep(native int)
  ret
}
.method static void Keep(native int) noinlining { ldstr "a pointer"  call void Show(string)  ret }

.method static void Main()
{
  .entrypoint
  ldftn void DefaultCall()  call void Try(method void *())
  ldftn void SpecificCall()  call void Try(method void *())
  ldftn void DiamondCall()  call void Try(method void *())
  ldftn void SettledCall()  call void Try(method void *())
  ldftn void OwnCall()  call void Try(method void *())
  ldftn void LaterCall()  call void Try(method void *())
  ldftn void NotListedCall()  call void Try(method void *())
  ldftn void AbstractCall()  call void Try(method void *())
  ldftn void AbstractPointer()  call void Try(method void *())
  ldftn void DiamondPointer()  call void Try(method void *())
  ret
}
