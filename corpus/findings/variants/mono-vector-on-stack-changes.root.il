// known bug: mono-vector-on-stack-changes
// variant: The value goes to `SquareRoot`.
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
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype [System.Numerics]System.Numerics.Vector4,
        [1] valuetype [System.Numerics]System.Numerics.Vector4)
    ldc.r4 0.0
    ldc.r4 1.0
    ldc.r4 0.0
    ldc.r4 0.0
    newobj instance void valuetype [System.Numerics]System.Numerics.Vector4::.ctor(float32, float32, float32, float32)
    stloc.1
    ldloc.1
    call valuetype [System.Numerics]System.Numerics.Vector4 valuetype [System.Numerics]System.Numerics.Vector4::get_Zero()
    stloc.1
    call valuetype [System.Numerics]System.Numerics.Vector4 valuetype [System.Numerics]System.Numerics.Vector4::SquareRoot(valuetype [System.Numerics]System.Numerics.Vector4)
    stloc.0
    ldloca.s 0
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
