// `.override` and the classes derived from it (ECMA-335 II.10.3.4), and implementing an interface again (II.12.2).
.assembly extern mscorlib { .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }
.assembly override_chains { }

.method static void Show(string v) { ldarg.0  call void [mscorlib]System.Console::WriteLine(string)  ret }

.class public interface abstract I
{
  .method public newslot abstract virtual instance string F() { }
}

.class public interface abstract J implements I { }

.class public A extends [mscorlib]System.Object implements I
{
  .method public specialname rtspecialname instance void .ctor()
  { ldarg.0  call instance void [mscorlib]System.Object::.ctor()  ret }
  .method public newslot virtual instance string F() { ldstr "A.F"  ret }
}

.class public B extends A
{
  .method public specialname rtspecialname instance void .ctor()
  { ldarg.0  call instance void A::.ctor()  ret }
  .method public newslot virtual instance string G()
  { .override I::F  ldstr "B.G"  ret }
}

.class public C extends B
{
  .method public specialname rtspecialname instance void .ctor()
  { ldarg.0  call instance void B::.ctor()  ret }
  .method public virtual instance string G() { ldstr "C.G"  ret }
  .method public newslot virtual instance string H()
  { .override A::F  ldstr "C.H"  ret }
}

.class public D extends C
{
  .method public specialname rtspecialname instance void .ctor()
  { ldarg.0  call instance void C::.ctor()  ret }
  .method public newslot virtual instance string F() { ldstr "D.F"  ret }
  .method public virtual instance string G() { ldstr "D.G"  ret }
  .method public virtual instance string H() { ldstr "D.H"  ret }
}

.class public Hides extends A
{
  .method public specialname rtspecialname instance void .ctor()
  { ldarg.0  call instance void A::.ctor()  ret }
  .method public newslot virtual instance string F() { ldstr "Hides.F"  ret }
}

.class public Again extends A implements I
{
  .method public specialname rtspecialname instance void .ctor()
  { ldarg.0  call instance void A::.ctor()  ret }
  .method public newslot virtual instance string F() { ldstr "Again.F"  ret }
}

.class public AgainEmpty extends Hides implements I
{
  .method public specialname rtspecialname instance void .ctor()
  { ldarg.0  call instance void Hides::.ctor()  ret }
}

.class public ThroughJ extends A implements J
{
  .method public specialname rtspecialname instance void .ctor()
  { ldarg.0  call instance void A::.ctor()  ret }
  .method public newslot virtual instance string F() { ldstr "ThroughJ.F"  ret }
}

.class public Plain extends [mscorlib]System.Object
{
  .method public specialname rtspecialname instance void .ctor()
  { ldarg.0  call instance void [mscorlib]System.Object::.ctor()  ret }
  .method public newslot virtual instance string F() { ldstr "Plain.F"  ret }
}

.class public Inherits extends Plain implements I
{
  .method public specialname rtspecialname instance void .ctor()
  { ldarg.0  call instance void Plain::.ctor()  ret }
}

.method static void Main()
{
  .entrypoint
  newobj instance void B::.ctor()  callvirt instance string I::F()  call void Show(string)
  newobj instance void C::.ctor()  callvirt instance string I::F()  call void Show(string)
  newobj instance void C::.ctor()  callvirt instance string A::F()  call void Show(string)
  newobj instance void D::.ctor()  callvirt instance string I::F()  call void Show(string)
  newobj instance void D::.ctor()  callvirt instance string A::F()  call void Show(string)
  newobj instance void D::.ctor()  callvirt instance string B::G()  call void Show(string)
  newobj instance void D::.ctor()  callvirt instance string D::F()  call void Show(string)
  newobj instance void Hides::.ctor()  callvirt instance string I::F()  call void Show(string)
  newobj instance void Again::.ctor()  callvirt instance string I::F()  call void Show(string)
  newobj instance void Again::.ctor()  callvirt instance string A::F()  call void Show(string)
  newobj instance void AgainEmpty::.ctor()  callvirt instance string I::F()  call void Show(string)
  newobj instance void ThroughJ::.ctor()  callvirt instance string I::F()  call void Show(string)
  newobj instance void Inherits::.ctor()  callvirt instance string I::F()  call void Show(string)
  ret
}
