// known bug: coreclr-fused-multiply-spilled
// variant: The result is the argument of a recursive call.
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>)
    ldc.i4.0
    ldloc.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint32> Program::M1(int32, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>)
    pop
    ret
  }

  .method public hidebysig static valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint32> M1(int32, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>) noinlining {
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>,
        [1] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint32>)
    ldarg.0
    brfalse.s IL_0012
    ldc.i4.0
    ldarg.1
    ldarg.1
    ldloc.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Fma::MultiplyAddSubtract(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint32> Program::M1(int32, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>)
    ret
  IL_0012:
    ldloc.1
    ret
  }
}
