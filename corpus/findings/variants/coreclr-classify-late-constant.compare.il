// known bug: coreclr-classify-late-constant
// variant: The method is Avx.Compare, whose mode is then garbage, so it does not throw in every run.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>)
    ldloc.0
    ldc.r4 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::Create<float32>(!!0)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32> Opaque::M1(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>)
    ldc.i4.0
    call int32 Opaque::M0(int32)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx::Compare(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.X86.FloatComparisonMode)
    call void Program::M1(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>)
    ret
  }

  .method public hidebysig static void M1(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>) {
    ret
  }
}

.class public Opaque extends [mscorlib]System.Object {
  .method public static int32 M0(int32) noinlining nooptimization {
    .maxstack 9
    ldarg.0
    ret
  }

  .method public static valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32> M1(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<float32>) noinlining nooptimization {
    .maxstack 9
    ldarg.0
    ret
  }
}
