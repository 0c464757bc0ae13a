// known bug: coreclr-subtraction-drops-constant
// variant: The constant is `One`, and a mask is subtracted from it.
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int64>,
        [1] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int64>)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int64>::get_One()
    ldloc.1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int64>::get_One()
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int64> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512F::CompareLessThanOrEqual(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int64>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int64>)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int64> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512F::Subtract(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int64>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int64>)
    stloc.0
    ldloca.s 0
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
