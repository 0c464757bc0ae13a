// known bug: coreclr-classify-late-constant
// variant: The control comes from a call that is not inlined.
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
    .maxstack 34
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>,
        [1] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>)
    ldloc.1
    ldc.i4.0
    call int32 Opaque::M0(int32)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512DQ::ClassifyScalar(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>, uint8)
    stloc.0
    ldloca.s 0
    ldind.r8
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 18
    ldnull
    ldc.i4.m1
    call void Program::M1(string, int32)
    ret
  }
}

.class public Opaque extends [mscorlib]System.Object {
  .method public static int32 M0(int32) noinlining nooptimization {
    .maxstack 9
    ldarg.0
    ret
  }
}
