// known bug: coreclr-enumerator-loop-loses-turn
// symptom: With a profile, a loop that calls `MoveNext` only at its end runs one turn too few.
// section: III.4.2
// wrong on: coreclr 10.0.12
// mode: pgo-all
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
  .method public hidebysig static void M1(int32) {
    .locals init ([0] class [System.Private.CoreLib]System.Collections.Generic.IEnumerable`1<object>,
        [1] class [System.Private.CoreLib]System.Collections.Generic.IEnumerator`1<object>)
    ldarg.0
    brtrue.s IL_000c
    ldc.i4.2
    newarr object
    stloc.0
    br.s IL_0019
  IL_000c:
    newobj instance void class [System.Private.CoreLib]System.Collections.Generic.List`1<object>::.ctor()
    dup
    ldnull
    call instance void class [System.Private.CoreLib]System.Collections.Generic.List`1<object>::Add(!0)
    stloc.0
  IL_0019:
    ldloc.0
    callvirt instance class [System.Private.CoreLib]System.Collections.Generic.IEnumerator`1<!0> class [System.Private.CoreLib]System.Collections.Generic.IEnumerable`1<object>::GetEnumerator()
    stloc.1
  IL_0020:
    ldc.i8 0
    call void [mscorlib]System.Console::WriteLine(int64)
    ldloc.1
    callvirt instance bool [System.Private.CoreLib]System.Collections.IEnumerator::MoveNext()
    brtrue.s IL_0020
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.1
    call void Program::M1(int32)
    ldc.i4.0
    call void Program::M1(int32)
    ldc.i4.0
    call void Program::M1(int32)
    ldc.i4.1
    call void Program::M1(int32)
    ret
  }
}
