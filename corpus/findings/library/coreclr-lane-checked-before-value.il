// known bug: coreclr-lane-checked-before-value
// symptom: `WithElement` with a constant index that is out of range throws before its value is computed.
// section: None
// wrong on: coreclr 10.0.12
// needs: avx512vl
// rarer without: lane-faults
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
  .field public static uint8 f1

  .method public hidebysig static specialname rtspecialname void .cctor() {
    ldc.i4.0
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int8> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::Create(int8)
    ldc.i4.m1
    ldsfld uint8 T1::f1
    conv.i1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::WithElement<int8>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0>, int32, !!0)
    pop
    ret
  }
}
