// known bug: coreclr-compress-store-misses-local
// symptom: `CompressStore` to the address of a local writes elsewhere in the frame.
// section: None
// wrong on: coreclr 10.0.12
// needs: avx512vl
// avoid: masked-accesses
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
  .method public hidebysig static void M1(string) {
    .maxstack 32
    call void Program::M2()
    ldarg.0
    call void [mscorlib]System.Console::Write(string)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 18
    ldnull
    call void Program::M1(string)
    ret
  }

  .method public hidebysig static void M2() synchronized noinlining {
    .maxstack 32
    .locals ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>)
    ldc.r8 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(float64)
    stloc.0
    ldloca.s 0
    ldc.r8 -1.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(float64)
    ldc.r8 1.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(float64)
    call void [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512F/VL::CompressStore(float64*, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>)
    ret
  }
}
