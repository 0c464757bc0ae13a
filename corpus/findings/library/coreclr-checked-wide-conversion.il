// known bug: coreclr-checked-wide-conversion
// symptom: A checked conversion of a large negative `Int128` to an int32 does not throw.
// section: None
// wrong on: coreclr 8.0.0
// fixed in: 10.0.12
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
    ldc.i8 -1
    ldc.i8 0
    newobj instance void valuetype [System.Private.CoreLib]System.Int128::.ctor(uint64, uint64)
    call int32 valuetype [System.Private.CoreLib]System.Int128::op_CheckedExplicit(valuetype [System.Private.CoreLib]System.Int128)
    pop
    ret
  }
}
