// known bug: mono-struct-store-to-null-crash
// variant: `stobj` stores it through a null managed pointer.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public object f1
  .field public object f2
  .field public int32 f3
  .field public object f4
}

.class public sequential sealed T2 extends [mscorlib]System.ValueType {
  .field public native int f5
  .field public valuetype T1 f6
  .field public object f7
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype T2&, [1] valuetype T2)
    ldloc.0
    ldloc.1
    stobj T2
    ret
  }
}
