// known bug: coreclr-integer-class-drops-operand
// variant: The operand is narrowed with saturation.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .method public hidebysig static native int M1() noinlining {
    ldc.i8 0
    call void [mscorlib]System.Console::WriteLine(int64)
    ldc.i4.0
    conv.i
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i8 0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::Create(int64)
    call native int T1::M1()
    conv.u4
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int64>::op_RightShift(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!0>, int32)
    ldc.i8 0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::Create(int64)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::NarrowWithSaturation(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int64>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int64>)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::IsInteger<int32>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0>)
    pop
    ret
  }
}
