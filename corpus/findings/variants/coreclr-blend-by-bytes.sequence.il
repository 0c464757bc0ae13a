// known bug: coreclr-blend-by-bytes
// variant: The mask comes from `CreateSequence`.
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint32>,
        [1] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint32>)
    ldc.i4.0
    ldc.i4.1
    ldc.i4.0
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(uint32, uint32, uint32, uint32)
    ldloc.1
    ldc.i4 32768
    ldc.i4.m1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::CreateSequence<uint32>(!!0, !!0)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint32> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512F/VL::BlendVariable(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint32>)
    stloc.0
    ldloca.s 0
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
