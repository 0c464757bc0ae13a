// known bug: coreclr-short-vector-tests-spare-lanes
// variant: A complement has set the spare lanes.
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
    ldc.r4 1.0
    ldc.r4 1.0
    newobj instance void valuetype [System.Private.CoreLib]System.Numerics.Vector2::.ctor(float32, float32)
    call valuetype [System.Private.CoreLib]System.Numerics.Vector2 valuetype [System.Private.CoreLib]System.Numerics.Vector2::op_OnesComplement(valuetype [System.Private.CoreLib]System.Numerics.Vector2)
    ldc.r4 0.0
    ldc.r4 0.0
    newobj instance void valuetype [System.Private.CoreLib]System.Numerics.Vector2::.ctor(float32, float32)
    call bool valuetype [System.Private.CoreLib]System.Numerics.Vector2::LessThanOrEqualAll(valuetype [System.Private.CoreLib]System.Numerics.Vector2, valuetype [System.Private.CoreLib]System.Numerics.Vector2)
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
