// known bug: mono-enum-comparer-needs-intrinsic
// variant: The enum is of uint32.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sealed T1 extends [mscorlib]System.Enum {
  .field public specialname rtspecialname uint32 value__
}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    call class [mscorlib]System.Collections.Generic.EqualityComparer`1<!0> class [mscorlib]System.Collections.Generic.EqualityComparer`1<valuetype T1>::get_Default()
    ldc.i4.0
    ldc.i4.0
    callvirt instance bool class [mscorlib]System.Collections.Generic.EqualityComparer`1<valuetype T1>::Equals(!0, !0)
    pop
    ret
  }
}
