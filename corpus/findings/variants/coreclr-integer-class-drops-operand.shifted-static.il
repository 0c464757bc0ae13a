// known bug: coreclr-integer-class-drops-operand
// variant: The count of a shift runs a static constructor.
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
  .field public static int32 f1

  .method public hidebysig static specialname rtspecialname void .cctor() {
    ldc.i8 0
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.0
    conv.i
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::Create<native int>(!!0)
    ldsfld int32 T1::f1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<native int>::op_RightShift(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!0>, int32)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::IsFinite<native int>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0>)
    pop
    ret
  }
}
