// known bug: coreclr-struct-store-to-null-crash
// symptom: `stfld` of a struct with references, on null, crashes.
// section: III.4.28
// wrong on: coreclr 2.1.30
// fixed in: 6.0.36
// rarer without: late-null-checks
// corpus: throws System.NullReferenceException
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public T1 extends [mscorlib]System.Object {
  .field public valuetype T2 f1
}

.class public sequential sealed T2 extends [mscorlib]System.ValueType {
  .field public object f2
  .field public char f3
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] valuetype T2)
    ldnull
    ldloc.0
    box T2
    unbox T2
    ldobj T2
    stfld valuetype T2 T1::f1
    ret
  }
}
