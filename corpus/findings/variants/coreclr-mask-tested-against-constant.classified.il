// known bug: coreclr-mask-tested-against-constant
// variant: The mask comes from `ClassifyScalar`, and goes to `All`.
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
    ldloc.0
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512DQ::ClassifyScalar(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>, uint8)
    ldc.r4 1.0
    call bool [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::All<float32>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>, !!0)
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
