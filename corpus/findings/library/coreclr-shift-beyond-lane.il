// known bug: coreclr-shift-beyond-lane
// symptom: A shift of a constant by the width of a lane or more is folded with a masked count.
// section: None
// wrong on: coreclr 8.0.0
// fixed in: 10.0.12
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int16>)
    ldc.i4.1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int16> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::Create(int16)
    ldc.i4.s 16
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int16> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx2::ShiftRightArithmetic(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int16>, uint8)
    stloc.0
    ldloca.s 0
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
