// known bug: coreclr-short-vector-tests-spare-lanes
// variant: One operand is a static field that is read-only.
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
  .field public static initonly valuetype [System.Private.CoreLib]System.Numerics.Vector3 f1

  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype [System.Private.CoreLib]System.Numerics.Vector3)
    ldsfld valuetype [System.Private.CoreLib]System.Numerics.Vector3 Program::f1
    ldloc.0
    call bool valuetype [System.Private.CoreLib]System.Numerics.Vector3::EqualsAny(valuetype [System.Private.CoreLib]System.Numerics.Vector3, valuetype [System.Private.CoreLib]System.Numerics.Vector3)
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }

  .method public hidebysig static specialname rtspecialname void .cctor() {
    call valuetype [System.Private.CoreLib]System.Numerics.Vector3 valuetype [System.Private.CoreLib]System.Numerics.Vector3::get_NegativeInfinity()
    stsfld valuetype [System.Private.CoreLib]System.Numerics.Vector3 Program::f1
    ret
  }
}
