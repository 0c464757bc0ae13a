// known bug: mono-interp-null-pointer-store-crash
// symptom: `stobj` through a null managed pointer crashes.
// section: III.4.29
// wrong on: mono:interp 6.8.0.105
// rarer without: null-pointers
// corpus: throws System.NullReferenceException
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    call void Program::M1()
    ret
  }

  .method public hidebysig static void M1() noinlining {
    .locals init ([0] object&)
    ldloc.0
    ldnull
    stobj object
    ret
  }
}
