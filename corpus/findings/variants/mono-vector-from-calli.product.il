// known bug: mono-vector-from-calli
// variant: The operation is a product.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Numerics {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static valuetype [System.Numerics]System.Numerics.Vector4 H37(int32, int64) {
    .locals init ([0] valuetype [System.Numerics]System.Numerics.Vector4)
    ldloc.0
    ret
  }
}

.class public abstract sealed Driver extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 28
    ldc.r4 0.0
    ldc.i4.0
    ldc.i8 0
    ldftn valuetype [System.Numerics]System.Numerics.Vector4 Program::H37(int32, int64)
    calli valuetype [System.Numerics]System.Numerics.Vector4(int32, int64)
    call valuetype [System.Numerics]System.Numerics.Vector4 valuetype [System.Numerics]System.Numerics.Vector4::op_Multiply(float32, valuetype [System.Numerics]System.Numerics.Vector4)
    pop
    ret
  }
}
