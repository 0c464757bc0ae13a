// known bug: coreclr-classify-late-constant
// variant: The control is a field of a new object.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sealed T1 extends [mscorlib]System.Object {
  .field public int32 f1

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 54
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>)
    ldc.i4.m1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64> Program::M1(int32)
    stloc.0
    ldloca.s 0
    ldind.r8
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method public hidebysig static valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64> M1(int32) {
    .maxstack 53
    ldc.r8 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(float64)
    newobj instance void T1::.ctor()
    ldfld int32 T1::f1
    conv.u1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512DQ::ClassifyScalar(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>, uint8)
    ret
  }
}
