// known bug: coreclr-blend-drops-load
// symptom: `BlendVariable` under a constant mask drops the null check of a load whose lanes are not chosen.
// section: None
// wrong on: coreclr 10.0.12
// needs: avx512vl
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public T1 extends [mscorlib]System.Object {
  .field public valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32> f1
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.r4 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(float32)
    ldnull
    ldfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32> T1::f1
    ldc.r4 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(float32)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Sse41::BlendVariable(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>)
    call void Program::M1(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>)
    ret
  }

  .method public hidebysig static void M1(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>) noinlining {
    ret
  }
}
