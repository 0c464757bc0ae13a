// known bug: coreclr-broadcast-of-zeroed-local
// variant: It is in an inlined method.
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float64>)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float64> Program::M1()
    stloc.0
    ldloca.s 0
    ldc.i4.s 48
    add
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method public hidebysig static valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float64> M1() {
    .maxstack 9
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float64>)
    ldc.r8 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::Create(float64)
    ldc.r8 0.0
    ldc.r8 0.0
    ldc.r8 0.0
    ldc.r8 0.0
    ldc.r8 0.0
    ldc.r8 0.0
    ldc.r8 0.0
    ldc.r8 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::Create(float64, float64, float64, float64, float64, float64, float64, float64)
    pop
    ldloca.s 0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float64> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512F::BroadcastVector256ToVector512(float64*)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::BitwiseOr<float64>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0>)
    ret
  }
}
