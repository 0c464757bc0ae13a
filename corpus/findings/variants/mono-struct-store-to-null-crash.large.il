// known bug: mono-struct-store-to-null-crash
// variant: `stobj` stores a large struct without references through a null managed pointer.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public int64 f1
  .field public int64 f2
  .field public int64 f3
  .field public int64 f4
  .field public int64 f5
  .field public int64 f6
  .field public int64 f7
}

.class public explicit sealed T2 extends [mscorlib]System.ValueType {
  .field [32] public valuetype T1 f8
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
