// known bug: mono-vector-from-calli
// symptom: An operation on a `Vector4` that `calli` returned fails an assertion.
// section: III.3.20
// wrong on: mono 6.8.0.105
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Numerics {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldc.i4.0
    conv.i
    ldftn valuetype [System.Numerics]System.Numerics.Vector4 Program::M1(native int)
    calli valuetype [System.Numerics]System.Numerics.Vector4(native int)
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    newobj instance void valuetype [System.Numerics]System.Numerics.Vector4::.ctor(float32, float32, float32, float32)
    call valuetype [System.Numerics]System.Numerics.Vector4 valuetype [System.Numerics]System.Numerics.Vector4::op_Division(valuetype [System.Numerics]System.Numerics.Vector4, valuetype [System.Numerics]System.Numerics.Vector4)
    pop
    ret
  }

  .method public hidebysig static valuetype [System.Numerics]System.Numerics.Vector4 M1(native int) {
    .locals init ([0] valuetype [System.Numerics]System.Numerics.Vector4)
    ldloc.0
    ret
  }
}
