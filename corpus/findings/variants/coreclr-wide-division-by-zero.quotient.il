// known bug: coreclr-wide-division-by-zero
// variant: It is the quotient of an `Int128`.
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
    ldc.i8 1
    ldc.i8 0
    newobj instance void valuetype [System.Private.CoreLib]System.Int128::.ctor(uint64, uint64)
    ldc.i8 0
    ldc.i8 0
    newobj instance void valuetype [System.Private.CoreLib]System.Int128::.ctor(uint64, uint64)
    call valuetype [System.Private.CoreLib]System.Int128 valuetype [System.Private.CoreLib]System.Int128::op_Division(valuetype [System.Private.CoreLib]System.Int128, valuetype [System.Private.CoreLib]System.Int128)
    pop
    ret
  }
}
