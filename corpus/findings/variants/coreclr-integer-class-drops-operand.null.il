// known bug: coreclr-integer-class-drops-operand
// variant: The operand is a field of null.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public T1 extends [mscorlib]System.Object {
  .field public valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<native uint> f1
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldnull
    ldfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<native uint> T1::f1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::IsPositiveInfinity<native uint>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0>)
    pop
    ret
  }
}
