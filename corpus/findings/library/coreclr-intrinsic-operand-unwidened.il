// known bug: coreclr-intrinsic-operand-unwidened
// symptom: An int32 that is passed to an intrinsic for a `native int` is not widened.
// section: III.1.6
// wrong on: coreclr 8.0.0 10.0.12
// rarer without: coerced-operands
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public explicit sealed T1 extends [mscorlib]System.ValueType {
  .field [4] public int32 f1
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] valuetype T1)
    ldloc.0
    ldfld int32 T1::f1
    ldc.i4.1
    add
    ldc.i4.1
    call native int [mscorlib]System.IntPtr::RotateRight(native int, int32)
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
