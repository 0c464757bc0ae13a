// known bug: coreclr-integer-class-drops-operand
// symptom: `IsNaN` and its like, on a vector of integers, drop the side effects of their operand.
// section: None
// wrong on: coreclr 10.0.12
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

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldnull
    ldc.i4.0
    ldelem valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::IsPositiveInfinity<int32>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>)
    pop
    ldc.i8 0
    call void [mscorlib]System.Console::WriteLine(int64)
    ldnull
    ldc.i4.0
    ldelem.i4
    pop
    ret
  }
}
