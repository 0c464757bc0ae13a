// known bug: mono-struct-store-to-null-crash
// symptom: `stfld` of a large struct with references, on null, crashes.
// section: III.4.28
// wrong on: mono 6.8.0.105
// rarer without: late-null-checks
// corpus: throws System.NullReferenceException
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public native int f1
  .field public object f2
  .field public object f3
  .field public int32 f4
  .field public native int f5
}

.class public T2 extends [mscorlib]System.Object {
  .field public valuetype [mscorlib]System.Nullable`1<valuetype T1> f6
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] valuetype [mscorlib]System.Nullable`1<valuetype T1>)
    ldnull
    ldloc.0
    stfld valuetype [mscorlib]System.Nullable`1<valuetype T1> T2::f6
    ret
  }
}
