// known bug: coreclr-tested-enumerator-is-null
// symptom: With a profile, an enumerator that is tested for null and then used is null.
// section: III.4.2
// wrong on: coreclr 10.0.0
// fixed in: 10.0.12
// mode: pgo
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public T1 extends [mscorlib]System.Object
    implements class [System.Private.CoreLib]System.Collections.Generic.IEnumerable`1<int32> {
  .method public hidebysig virtual instance class [System.Private.CoreLib]System.Collections.Generic.IEnumerator`1<int32> GetEnumerator() {
    newobj instance void T2::.ctor()
    ret
  }

  .method public hidebysig virtual instance class [System.Private.CoreLib]System.Collections.IEnumerator Untyped_GetEnumerator() {
    .override method instance class [System.Private.CoreLib]System.Collections.IEnumerator [mscorlib]System.Collections.IEnumerable::GetEnumerator()
    ldnull
    ret
  }

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }
}

.class public sealed T2 extends [mscorlib]System.Object
    implements class [System.Private.CoreLib]System.Collections.Generic.IEnumerator`1<int32> {
  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }

  .method public hidebysig virtual instance bool MoveNext() {
    ldc.i4.0
    ret
  }

  .method public hidebysig virtual instance int32 get_Current() {
    ldc.i4.0
    ret
  }

  .method public hidebysig virtual instance object Untyped_get_Current() {
    .override method instance object [System.Private.CoreLib]System.Collections.IEnumerator::get_Current()
    ldnull
    ret
  }

  .method public hidebysig virtual instance void Reset() {
    ret
  }

  .method public hidebysig virtual instance void Dispose() {
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void M1() {
    .locals init ([0] class [System.Private.CoreLib]System.Collections.Generic.IEnumerator`1<int32>)
    newobj instance void T1::.ctor()
    callvirt instance class [System.Private.CoreLib]System.Collections.Generic.IEnumerator`1<!0> class [System.Private.CoreLib]System.Collections.Generic.IEnumerable`1<int32>::GetEnumerator()
    stloc.0
    ldloc.0
    stloc.0
    ldloc.0
    brfalse.s IL_0017
    ldloc.0
    callvirt instance bool [System.Private.CoreLib]System.Collections.IEnumerator::MoveNext()
    pop
  IL_0017:
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    call void Program::M1()
    call void Program::M1()
    call void Program::M1()
    call void Program::M1()
    ret
  }
}
