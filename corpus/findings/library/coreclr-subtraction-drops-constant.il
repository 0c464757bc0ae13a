// known bug: coreclr-subtraction-drops-constant
// symptom: A constant vector whose first lane is zero is dropped when a product is subtracted from it.
// section: None
// wrong on: coreclr 10.0.12
// needs: avx512vl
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
    call void Program::M1(int32)
    ret
  }

  .method public hidebysig static void M1(int32) {
    .locals init ([0] int64,
        [1] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>)
    ldloc.0
    ldc.i8 1
    ldc.i8 0
    ldc.i8 0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::Create(int64, int64, int64, int64)
    ldc.i8 0
    ldc.i8 0
    ldc.i8 0
    ldc.i8 1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::Create(int64, int64, int64, int64)
    ldc.i8 0
    ldc.i8 0
    ldc.i8 0
    ldarg.0
    conv.i8
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::Create(int64, int64, int64, int64)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int64>::op_Multiply(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!0>)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int64>::op_Subtraction(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!0>)
    ldc.i8 0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::Create(int64)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::NarrowWithSaturation(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int64>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int64>)
    stloc.1
    ldloca.s 1
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
