// known bug: coreclr-mask-tested-against-constant
// variant: With `==`, on .NET 8.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>,
        [1] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>)
    ldloc.1
    ldloc.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::GreaterThanOrEqual<int32>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>)
    ldc.i4.1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::Create<int32>(!!0)
    call bool valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>::op_Equality(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!0>)
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
