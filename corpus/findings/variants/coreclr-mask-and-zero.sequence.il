// known bug: coreclr-mask-and-zero
// variant: `MaxMagnitude` gets a sequence that becomes a constant late.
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Numerics.Vector`1<native int>)
    ldc.i4.m1
    conv.i
    ldc.i4.0
    ldc.i4.0
    call uint16 [mscorlib]System.UInt16::RotateLeft(uint16, int32)
    conv.u
    call valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!!0> [System.Private.CoreLib]System.Numerics.Vector::CreateSequence<native int>(!!0, !!0)
    call valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!0> valuetype [System.Private.CoreLib]System.Numerics.Vector`1<native int>::get_One()
    call valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!!0> [System.Private.CoreLib]System.Numerics.Vector::MaxMagnitude<native int>(valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!!0>, valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!!0>)
    stloc.0
    ldloca.s 0
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
