// known bug: mono-struct-store-to-null-crash
// variant: It is `stobj` of a smaller struct, as 32-bit Mono needs.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .size 16
}

.class public sequential sealed T2 extends [mscorlib]System.ValueType {
  .field public valuetype T1 f1
  .field public object f2
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype [mscorlib]System.Nullable`1<valuetype T2>&,
        [1] valuetype [mscorlib]System.Nullable`1<valuetype T2>)
    ldloc.0
    ldloc.1
    stobj valuetype [mscorlib]System.Nullable`1<valuetype T2>
    ret
  }
}
