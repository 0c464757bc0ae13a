// known bug: coreclr-lane-of-wide-vector-assertion
// symptom: `WithElement` of a `Vector256` that is not accelerated, followed by `ToScalar`, fails a `noway_assert`.
// section: None
// wrong on: coreclr 10.0.12
// mode: no-hardware-intrinsics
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
    call int64 Program::M1()
    pop
    ret
  }

  .method public hidebysig static int64 M1() {
    ldc.i4.0
    conv.i
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<native int> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::Create(native int)
    ldc.i4.2
    ldc.i4.0
    conv.i
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::WithElement<native int>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>, int32, !!0)
    call !!0 [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::ToScalar<native int>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>)
    conv.i8
    ret
  }
}
