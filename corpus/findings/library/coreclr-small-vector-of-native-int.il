// known bug: coreclr-small-vector-of-native-int
// symptom: `Vector64.Create` of a `native int` throws `NotSupportedException`.
// section: None
// wrong on: coreclr 7.0.0
// fixed in: 8.0.0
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
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.0
    conv.i
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector64`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector64::Create<native int>(!!0)
    pop
    ret
  }
}
