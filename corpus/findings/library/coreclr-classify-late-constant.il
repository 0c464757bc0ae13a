// known bug: coreclr-classify-late-constant
// symptom: `Classify` gives the wrong mask if its control becomes a constant only after the importer.
// section: None
// wrong on: coreclr 10.0.12
// needs: avx512vl
// rarer without: opaque-immediates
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
  .method public hidebysig static void M1(string, int32) {
    .maxstack 43
    .locals init ([0] int32,
        [1] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>,
        [2] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>)
    ldloc.1
    ldloc.0
    ldc.i4.1
    and
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512DQ/VL::Classify(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>, uint8)
    stloc.2
    ldloca.s 2
    ldind.r4
    conv.r8
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .maxstack 18
    ldnull
    ldc.i4.m1
    call void Program::M1(string, int32)
    ret
  }
}
