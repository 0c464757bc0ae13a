// known bug: coreclr-extremum-loses-nan
// symptom: `Min` or `Max` with a constant that has NaN in some lanes gives the other operand there.
// section: None
// wrong on: coreclr 10.0.12
// needs: avx512vl
// rarer without: float-extrema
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
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .maxstack 17
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32>,
        [1] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32>)
    ldloc.1
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 1.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::Create(float32, float32, float32, float32, float32, float32, float32, float32, float32, float32, float32, float32, float32, float32, float32, float32)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32>::op_OnesComplement(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!0>)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::Min<float32>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0>)
    stloc.0
    ldc.i8 0
    ldloca.s 0
    ldc.i4.0
    add
    ldind.r4
    conv.r8
    ldc.r8 0.0
    beq.s IL_0085
    pop
    ldc.i8 1
  IL_0085:
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
