// known bug: coreclr-integer-class-drops-operand
// variant: The operand is a product with a field of null.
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
  .field public int32 f1
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype [System.Private.CoreLib]System.Numerics.Vector`1<uint32>)
    ldnull
    ldfld int32 T1::f1
    ldloc.0
    call valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!0> valuetype [System.Private.CoreLib]System.Numerics.Vector`1<uint32>::op_Multiply(!0, valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!0>)
    call valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!!0> [System.Private.CoreLib]System.Numerics.Vector::IsNegativeInfinity<uint32>(valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!!0>)
    pop
    ldc.i8 0
    call void [mscorlib]System.Console::WriteLine(int64)
    ldnull
    ldfld int32 T1::f1
    pop
    ret
  }
}
