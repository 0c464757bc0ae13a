// known bug: coreclr-complement-plus-one
// symptom: `~v + One` of floats becomes a negation.
// section: None
// wrong on: coreclr 10.0.12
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Numerics.Vector`1<float32>,
        [1] valuetype [System.Private.CoreLib]System.Numerics.Vector`1<float32>)
    ldc.r4 1.0
    newobj instance void valuetype [System.Private.CoreLib]System.Numerics.Vector`1<float32>::.ctor(!0)
    ldloc.1
    ldc.r4 0.0
    newobj instance void valuetype [System.Private.CoreLib]System.Numerics.Vector`1<float32>::.ctor(!0)
    call valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!!0> [System.Private.CoreLib]System.Numerics.Vector::IsZero<float32>(valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!!0>)
    call valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!0> valuetype [System.Private.CoreLib]System.Numerics.Vector`1<float32>::op_ExclusiveOr(valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!0>, valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!0>)
    call valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!0> valuetype [System.Private.CoreLib]System.Numerics.Vector`1<float32>::op_Addition(valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!0>, valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!0>)
    stloc.0
    ldc.i8 1
    ldloca.s 0
    ldind.r4
    conv.r8
    ldc.r8 0.0
    beq.s IL_0047
    pop
    ldc.i8 0
  IL_0047:
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
