// known bug: coreclr-classify-late-constant
// variant: All the lanes of the result are tested.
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
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.r8 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(float64)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64> Opaque::M1(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>)
    ldc.i4.2
    call int32 Opaque::M0(int32)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512DQ::ClassifyScalar(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>, uint8)
    ldc.r8 0.0
    call bool [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::All<float64>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>, !!0)
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}

.class public Opaque extends [mscorlib]System.Object {
  .method public static int32 M0(int32) noinlining nooptimization {
    .maxstack 9
    ldarg.0
    ret
  }

  .method public static valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64> M1(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>) noinlining nooptimization {
    .maxstack 9
    ldarg.0
    ret
  }
}
