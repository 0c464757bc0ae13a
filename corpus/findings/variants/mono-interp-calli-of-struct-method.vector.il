// known bug: mono-interp-calli-of-struct-method
// variant: An argument is a `Vector3`.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Numerics {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public float64 f1
}

.class public sequential sealed T2 extends [mscorlib]System.ValueType {
  .method public hidebysig instance int32 M1(float64&, int32, int32, valuetype [System.Numerics]System.Numerics.Vector3) {
    ldc.i4.0
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype T2, [1] valuetype T1&)
    ldloca.s 0
    ldloc.1
    ldflda float64 T1::f1
    ldc.i4.0
    ldc.i4.0
    call valuetype [System.Numerics]System.Numerics.Vector3 valuetype [System.Numerics]System.Numerics.Vector3::get_UnitX()
    ldftn instance int32 T2::M1(float64&, int32, int32, valuetype [System.Numerics]System.Numerics.Vector3)
    calli instance int32(float64&, int32, int32, valuetype [System.Numerics]System.Numerics.Vector3)
    pop
    ret
  }
}
