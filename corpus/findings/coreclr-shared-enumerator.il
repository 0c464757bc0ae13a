// known bug: coreclr-shared-enumerator
// symptom: With a profile, a variable that is given a second enumerator keeps the first, which is on the stack.
// section: III.3.63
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

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void M1() {
    .locals init ([0] class [System.Private.CoreLib]System.Collections.Generic.IEnumerator`1<int64>,
        [1] class [System.Private.CoreLib]System.Collections.Generic.IEnumerable`1<int64>)
    ldnull
    stloc.1
    ldc.i4.0
    newarr int64
    stloc.1
    ldloc.1
    callvirt instance class [System.Private.CoreLib]System.Collections.Generic.IEnumerator`1<!0> class [System.Private.CoreLib]System.Collections.Generic.IEnumerable`1<int64>::GetEnumerator()
    stloc.0
    call object Program::M2()
    castclass class [System.Private.CoreLib]System.Collections.Generic.IEnumerator`1<int64>
    stloc.0
    ldloc.0
    callvirt instance bool [System.Private.CoreLib]System.Collections.IEnumerator::MoveNext()
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32)
    ldc.i4.8
    stloc.0
  IL_0002:
    call void Program::M1()
    ldloc.0
    ldc.i4.1
    sub
    dup
    stloc.0
    brtrue.s IL_0002
    ret
  }

  .method public hidebysig static object M2() {
    ldc.i4.1
    newarr int64
    callvirt instance class [System.Private.CoreLib]System.Collections.Generic.IEnumerator`1<!0> class [System.Private.CoreLib]System.Collections.Generic.IEnumerable`1<int64>::GetEnumerator()
    ret
  }
}
