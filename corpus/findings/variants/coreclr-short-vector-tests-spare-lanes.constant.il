// known bug: coreclr-short-vector-tests-spare-lanes
// variant: Both operands are constants.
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
    call valuetype [System.Private.CoreLib]System.Numerics.Vector2 valuetype [System.Private.CoreLib]System.Numerics.Vector2::get_Tau()
    ldc.r4 1083.0
    ldc.r4 1083.0
    newobj instance void valuetype [System.Private.CoreLib]System.Numerics.Vector2::.ctor(float32, float32)
    call bool valuetype [System.Private.CoreLib]System.Numerics.Vector2::GreaterThanOrEqualAny(valuetype [System.Private.CoreLib]System.Numerics.Vector2, valuetype [System.Private.CoreLib]System.Numerics.Vector2)
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
