// known bug: coreclr-short-constant-has-spare-lane
// symptom: A constant `Vector3` differs from a copy of itself that was stored and loaded.
// section: None
// wrong on: coreclr 10.0.12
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
  .field public static valuetype [System.Private.CoreLib]System.Numerics.Vector3 f1

  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32, [1] valuetype [System.Private.CoreLib]System.Numerics.Vector3)
    ldc.i4.2
    stloc.0
  IL_0002:
    ldsfld valuetype [System.Private.CoreLib]System.Numerics.Vector3 Program::f1
    stloc.1
    call valuetype [System.Private.CoreLib]System.Numerics.Vector3 valuetype [System.Private.CoreLib]System.Numerics.Vector3::get_NegativeInfinity()
    stsfld valuetype [System.Private.CoreLib]System.Numerics.Vector3 Program::f1
    ldsfld valuetype [System.Private.CoreLib]System.Numerics.Vector3 Program::f1
    ldloc.1
    call bool valuetype [System.Private.CoreLib]System.Numerics.Vector3::op_Inequality(valuetype [System.Private.CoreLib]System.Numerics.Vector3, valuetype [System.Private.CoreLib]System.Numerics.Vector3)
    call void [mscorlib]System.Console::WriteLine(int32)
    ldloc.0
    ldc.i4.1
    sub
    dup
    stloc.0
    brtrue.s IL_0002
    ret
  }
}
