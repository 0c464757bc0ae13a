// known bug: coreclr-subtraction-drops-constant
// variant: A sequence is subtracted from `Indices`.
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>,
        [1] int32)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>::get_Indices()
    ldc.i4.1
    ldloc.1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::CreateSequence<int32>(!!0, !!0)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>::op_Subtraction(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!0>)
    stloc.0
    ldloca.s 0
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
