// known bug: coreclr-integer-class-drops-operand
// variant: The operand loads an element.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public T1 extends [mscorlib]System.Object {
  .field public int32 f1
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.0
    ldc.i4.0
    ldnull
    dup
    ldlen
    conv.i4
    ldelem.u4
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(int32, int32, int32, int32)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::IsInfinity<int32>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>)
    pop
    ldc.i8 0
    call void [mscorlib]System.Console::WriteLine(int64)
    ldnull
    ldc.i4.0
    stfld int32 T1::f1
    ret
  }
}
