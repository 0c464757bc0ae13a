// known bug: coreclr-native-scalar-fills-lanes
// symptom: `CreateScalar` of a `native int` sets more lanes than the first.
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
    ldc.i4.1
    conv.i
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<native uint> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::CreateScalar(native uint)
    ldc.i4.1
    call !!0 [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::GetElement<native uint>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>, int32)
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
