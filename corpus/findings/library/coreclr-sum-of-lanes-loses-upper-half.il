// known bug: coreclr-sum-of-lanes-loses-upper-half
// symptom: `Vector256.Sum` of int64 lanes that were made from an int32 loses its sign.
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
    ldc.i4.m1
    call void Program::M1(int32)
    ret
  }

  .method public hidebysig static void M1(int32) {
    ldc.i8 0
    ldc.i8 0
    ldc.i8 0
    ldarg.0
    conv.i8
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::Create(int64, int64, int64, int64)
    call !!0 [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::Sum<int64>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
