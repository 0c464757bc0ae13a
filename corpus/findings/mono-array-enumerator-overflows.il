// known bug: mono-array-enumerator-overflows
// symptom: `Current` of an array's generic enumerator overflows the stack.
// section: I.8.9.1
// wrong on: mono 6.8.0.105
// mode: unoptimised
// rarer without: enumerators
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] class [mscorlib]System.Collections.Generic.IEnumerator`1<int32>)
    ldc.i4.1
    newarr int32
    callvirt instance class [mscorlib]System.Collections.Generic.IEnumerator`1<!0> class [mscorlib]System.Collections.Generic.IEnumerable`1<int32>::GetEnumerator()
    stloc.0
    br.s IL_0015
  IL_000e:
    ldloc.0
    callvirt instance !0 class [mscorlib]System.Collections.Generic.IEnumerator`1<int32>::get_Current()
    pop
  IL_0015:
    ldloc.0
    callvirt instance bool [mscorlib]System.Collections.IEnumerator::MoveNext()
    brtrue.s IL_000e
    ret
  }
}
