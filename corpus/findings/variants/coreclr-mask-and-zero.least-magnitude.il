// known bug: coreclr-mask-and-zero
// variant: It is in `MinMagnitude` of a sequence.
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
    call valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!0> valuetype [System.Private.CoreLib]System.Numerics.Vector`1<int16>::get_One()
    ldc.i4.m1
    ldc.i4.0
    ldc.i4.0
    call uint16 [mscorlib]System.UInt16::Min(uint16, uint16)
    conv.i2
    call valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!!0> [System.Private.CoreLib]System.Numerics.Vector::CreateSequence<int16>(!!0, !!0)
    call valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!!0> [System.Private.CoreLib]System.Numerics.Vector::MinMagnitude<int16>(valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!!0>, valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!!0>)
    call !!0 [System.Private.CoreLib]System.Numerics.Vector::ToScalar<int16>(valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!!0>)
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
