// known bug: coreclr-saturation-swaps-operands
// symptom: `SubtractSaturate` of int32 lanes computes its second operand before its first.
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

.class public abstract sealed T1 extends [mscorlib]System.Object {
  .field public static initonly valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32> f1

  .method public hidebysig static specialname rtspecialname void .cctor() {
    ldc.i8 0
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>,
        [1] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>)
    ldloca.s 0
    initobj valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>
    ldloc.1
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::Create(int32)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>::op_Division(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!0>)
    ldsfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32> T1::f1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::SubtractSaturate<int32>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>)
    pop
    ret
  }
}
