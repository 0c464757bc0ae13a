// known bug: coreclr-shift-by-constant-vector
// variant: Of a `Vector512`.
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
  .method public hidebysig static int64 M1(int64, int32) {
    ldc.i8 0
    ret
  }
}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldc.i8 0
    ldc.i4.0
    call int64 Program::M1(int64, int32)
    pop
    ret
  }

  .method public hidebysig static int64 M1(int64, int32) {
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int16>)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int16>::get_AllBitsSet()
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int16>::get_AllBitsSet()
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int16> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512BW::ShiftRightArithmetic(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int16>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int16>)
    ldloc.0
    call bool valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int16>::op_Equality(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!0>)
    call void [mscorlib]System.Console::WriteLine(int32)
    jmp int64 T1::M1(int64, int32)
  }
}
