// known bug: coreclr-wide-division-by-zero
// variant: The method is `DivRem`.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype [System.Private.CoreLib]System.UInt128)
    ldc.i8 1
    ldc.i8 0
    newobj instance void valuetype [System.Private.CoreLib]System.UInt128::.ctor(uint64, uint64)
    ldloc.0
    call valuetype [System.Private.CoreLib]System.ValueTuple`2<valuetype [System.Private.CoreLib]System.UInt128, valuetype [System.Private.CoreLib]System.UInt128> valuetype [System.Private.CoreLib]System.UInt128::DivRem(valuetype [System.Private.CoreLib]System.UInt128, valuetype [System.Private.CoreLib]System.UInt128)
    pop
    ret
  }
}
