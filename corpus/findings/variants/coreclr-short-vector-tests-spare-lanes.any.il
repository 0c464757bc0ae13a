// known bug: coreclr-short-vector-tests-spare-lanes
// variant: It is LessThanAny of a Vector3 and a constant.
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
    ldc.r4 127.0
    ldc.r4 190.0
    ldc.r4 190.0
    newobj instance void valuetype [System.Private.CoreLib]System.Numerics.Vector3::.ctor(float32, float32, float32)
    call valuetype [System.Private.CoreLib]System.Numerics.Vector3 valuetype [System.Private.CoreLib]System.Numerics.Vector3::get_Tau()
    call bool valuetype [System.Private.CoreLib]System.Numerics.Vector3::LessThanAny(valuetype [System.Private.CoreLib]System.Numerics.Vector3, valuetype [System.Private.CoreLib]System.Numerics.Vector3)
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
