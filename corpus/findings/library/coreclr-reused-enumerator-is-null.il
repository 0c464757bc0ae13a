// known bug: coreclr-reused-enumerator-is-null
// symptom: With a profile, a method throws `NullReferenceException` if it stores a second enumerator in the variable of a finished loop.
// section: III.4.2
// wrong on: coreclr 10.0.12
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

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32)
    ldc.i4.4
    stloc.0
  IL_0002:
    call void Program::M1()
    ldloc.0
    ldc.i4.1
    sub
    dup
    stloc.0
    brtrue IL_0002
    ret
  }

  .method public hidebysig static void M1() {
    .locals ([0] class [System.Private.CoreLib]System.Collections.Generic.IEnumerable`1<object>,
        [1] class [System.Private.CoreLib]System.Collections.Generic.IEnumerable`1<object>,
        [2] class [System.Private.CoreLib]System.Collections.Generic.IEnumerator`1<object>)
    br.s IL_000a
    ldc.i4.0
    newarr object
    br.s IL_0010
  IL_000a:
    ldc.i4.1
    newarr object
  IL_0010:
    stloc.0
    ldc.i4.0
    newarr object
    stloc.1
    ldloc.0
    callvirt instance class [System.Private.CoreLib]System.Collections.Generic.IEnumerator`1<!0> class [System.Private.CoreLib]System.Collections.Generic.IEnumerable`1<object>::GetEnumerator()
    stloc.2
    br.s IL_0028
  IL_0021:
    ldloc.2
    callvirt instance !0 class [System.Private.CoreLib]System.Collections.Generic.IEnumerator`1<object>::get_Current()
    pop
  IL_0028:
    ldloc.2
    callvirt instance bool [System.Private.CoreLib]System.Collections.IEnumerator::MoveNext()
    brfalse.s IL_0032
    br.s IL_0021
  IL_0032:
    ldloc.1
    callvirt instance class [System.Private.CoreLib]System.Collections.Generic.IEnumerator`1<!0> class [System.Private.CoreLib]System.Collections.Generic.IEnumerable`1<object>::GetEnumerator()
    stloc.2
    ret
  }
}
