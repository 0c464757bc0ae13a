// known bug: coreclr-broadcast-of-zeroed-local
// symptom: `BroadcastVector256ToVector512` of the address of a zeroed local reads garbage.
// section: None
// wrong on: coreclr 8.0.0 10.0.12
// needs: avx512f
// rarer without: pointer-intrinsics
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
    call void Program::M2()
    ret
  }

  .method public hidebysig static valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float64> M1() noinlining nooptimization {
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float64>)
    ldloc.0
    ret
  }

  .method public hidebysig static void M2() noinlining nooptimization {
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float64>)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float64> Program::M3()
    stloc.0
    ldloca.s 0
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method public hidebysig static valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float64> M3() {
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float64>)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float64> Program::M1()
    pop
    ldloca.s 0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float64> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512F::BroadcastVector256ToVector512(float64*)
    ret
  }
}
