// known bug: coreclr-integer-class-drops-operand
// variant: The operand is a quotient of two Vector<T>.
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Numerics.Vector`1<int32>)
    ldc.i4.0
    newobj instance void valuetype [System.Private.CoreLib]System.Numerics.Vector`1<int32>::.ctor(!0)
    ldloc.0
    call valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!0> valuetype [System.Private.CoreLib]System.Numerics.Vector`1<int32>::op_Division(valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!0>, valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!0>)
    call valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!!0> [System.Private.CoreLib]System.Numerics.Vector::IsFinite<int32>(valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!!0>)
    pop
    ret
  }
}
