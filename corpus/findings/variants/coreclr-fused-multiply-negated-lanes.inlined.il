// known bug: coreclr-fused-multiply-negated-lanes
// variant: The negation is a call of Negate.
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

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }
}

.class public Program extends [mscorlib]System.Object {
  .field public static valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32> f2

  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>,
        [1] class T1)
    newobj instance void T1::.ctor()
    stloc.1
    ldloc.1
    ldsfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32> Program::f2
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Negate<float32>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>)
    ldsfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32> Program::f2
    ldc.r4 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(float32)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Fma::MultiplySubtractScalar(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>)
    stfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32> T1::f1
    ldloc.1
    ldfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32> T1::f1
    stloc.0
    ldloca.s 0
    ldc.i4.0
    add
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
