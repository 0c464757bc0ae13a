// known bug: coreclr-extremum-loses-nan
// variant: The NaN is the complement of zero.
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Numerics.Vector`1<float64>,
        [1] float64)
    ldc.r8 0.0
    newobj instance void valuetype [System.Private.CoreLib]System.Numerics.Vector`1<float64>::.ctor(!0)
    ldc.r8 1.0
    call valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!!0> [System.Private.CoreLib]System.Numerics.Vector::CreateScalar<float64>(!!0)
    call valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!0> valuetype [System.Private.CoreLib]System.Numerics.Vector`1<float64>::op_OnesComplement(valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!0>)
    call valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!!0> [System.Private.CoreLib]System.Numerics.Vector::Max<float64>(valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!!0>, valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!!0>)
    stloc.0
    ldloca.s 0
    ldc.i4.8
    add
    ldind.r8
    stloc.1
    ldc.i8 1
    ldloc.1
    ldloc.1
    beq.s IL_0044
    pop
    ldc.i8 0
  IL_0044:
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
