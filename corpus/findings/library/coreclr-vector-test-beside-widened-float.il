// known bug: coreclr-vector-test-beside-widened-float
// symptom: A comparison of `Vector3`, passed after a float32 that stands for a float64, fails a `noway_assert`.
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

.class public interface abstract I1 {
  .method public hidebysig static void M1(valuetype [System.Private.CoreLib]System.Numerics.Vector3) {
    .maxstack 24
    .locals init ([0] int64)
    ldloc.0
    conv.r4
    ldarg.0
    ldarg.0
    call bool valuetype [System.Private.CoreLib]System.Numerics.Vector3::op_Inequality(valuetype [System.Private.CoreLib]System.Numerics.Vector3, valuetype [System.Private.CoreLib]System.Numerics.Vector3)
    call void Program::M2(float64, int32)
    ret
  }
}

.class public abstract Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 44
    .locals init ([0] valuetype [System.Private.CoreLib]System.Numerics.Vector3)
    ldloc.0
    call void I1::M1(valuetype [System.Private.CoreLib]System.Numerics.Vector3)
    ret
  }

  .method public hidebysig static void M2(float64, int32) noinlining {
    ret
  }
}
