// known bug: coreclr-integer-class-drops-operand
// variant: The operand divides by zero.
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32>)
    ldloc.0
    ldloc.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int32>::op_Division(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!0>)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::IsInfinity<int32>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>)
    pop
    ret
  }
}
