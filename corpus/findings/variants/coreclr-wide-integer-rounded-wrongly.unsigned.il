// known bug: coreclr-wide-integer-rounded-wrongly
// variant: It is a `UInt128`.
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
    ldc.i8 268435456
    ldc.i8 43690
    newobj instance void valuetype [System.Private.CoreLib]System.UInt128::.ctor(uint64, uint64)
    call float64 valuetype [System.Private.CoreLib]System.UInt128::op_Explicit(valuetype [System.Private.CoreLib]System.UInt128)
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
