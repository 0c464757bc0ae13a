// known bug: coreclr-complement-plus-one
// variant: The sum goes to `ToVector256`.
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>,
        [1] float64,
        [2] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>)
    ldloc.2
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>::op_OnesComplement(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!0>)
    ldc.r4 1.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create<float32>(!!0)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>::op_Addition(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!0>)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::ToVector256<float32>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>)
    stloc.0
    ldloca.s 0
    ldind.r4
    conv.r8
    stloc.1
    ldc.i8 1
    ldloc.1
    ldloc.1
    beq.s IL_0037
    pop
    ldc.i8 0
  IL_0037:
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
