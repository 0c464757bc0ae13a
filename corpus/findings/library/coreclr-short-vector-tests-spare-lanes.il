// known bug: coreclr-short-vector-tests-spare-lanes
// symptom: A comparison of all or any lanes of a `Vector2` or a `Vector3` also looks at lanes that it does not have.
// section: None
// wrong on: coreclr 10.0.0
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
    ldc.r4 0.0
    ldc.r4 0.0
    newobj instance void valuetype [System.Private.CoreLib]System.Numerics.Vector2::.ctor(float32, float32)
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 1.0
    newobj instance void valuetype [System.Private.CoreLib]System.Numerics.Vector3::.ctor(float32, float32, float32)
    call valuetype [System.Private.CoreLib]System.Numerics.Vector2 [System.Private.CoreLib]System.Numerics.Vector::AsVector2(valuetype [System.Private.CoreLib]System.Numerics.Vector3)
    call bool valuetype [System.Private.CoreLib]System.Numerics.Vector2::GreaterThanOrEqualAll(valuetype [System.Private.CoreLib]System.Numerics.Vector2, valuetype [System.Private.CoreLib]System.Numerics.Vector2)
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
