// known bug: coreclr-mask-tested-against-constant
// variant: The mask comes from a test of the sign.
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
  .field public static valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float64> f1

  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldsfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float64> Program::f1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::IsPositive<float64>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float64>::get_One()
    call bool valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float64>::op_Inequality(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!0>)
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
