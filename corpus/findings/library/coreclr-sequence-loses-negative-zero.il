// known bug: coreclr-sequence-loses-negative-zero
// symptom: `CreateSequence` from a negative zero, with a constant step, begins with a positive one.
// section: None
// wrong on: coreclr 10.0.12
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
    .locals init ([0] int32)
    ldc.i4.2
    stloc.0
    ldloc.0
    ldc.i4.s -2
    add
    conv.r8
    ldc.r8 -1.0
    mul
    ldc.r8 -1.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::CreateSequence<float64>(!!0, !!0)
    ldc.i4.0
    call !!0 [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::GetElement<float64>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>, int32)
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
