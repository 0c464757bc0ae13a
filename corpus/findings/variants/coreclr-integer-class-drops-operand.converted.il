// known bug: coreclr-integer-class-drops-operand
// variant: The operand is converted from a wider vector.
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
    ldc.i8 0
    call int64 Program::M1()
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(uint64, uint64)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint32> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512F/VL::ConvertToVector128UInt32(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint64>)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::IsInfinity<uint32>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>)
    pop
    ret
  }

  .method public hidebysig static int64 M1() noinlining nooptimization {
    ldc.i4.0
    call void [mscorlib]System.Console::WriteLine(int32)
    ldc.i8 0
    ret
  }
}
