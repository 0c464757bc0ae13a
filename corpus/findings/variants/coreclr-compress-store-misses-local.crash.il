// known bug: coreclr-compress-store-misses-local
// variant: It crashes.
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
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i8 0
    ldftn int32 Program::M1(int32, int32, int32, int64)
    calli unmanaged int32 modopt([System.Private.CoreLib]System.Runtime.CompilerServices.CallConvSwift)(int32, int32, uint32, int64)
    pop
    ret
  }

  .method public hidebysig static int32 M1(int32, int32, int32, int64) {
    .custom instance void [System.Private.CoreLib]System.Runtime.InteropServices.UnmanagedCallersOnlyAttribute::.ctor() = (
        01 00 01 00 53 1D 50 09 43 61 6C 6C 43 6F 6E 76 73 01 00 00 00 2D 53 79
        73 74 65 6D 2E 52 75 6E 74 69 6D 65 2E 43 6F 6D 70 69 6C 65 72 53 65 72
        76 69 63 65 73 2E 43 61 6C 6C 43 6F 6E 76 53 77 69 66 74)
    .locals ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int8>)
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int8> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(int8)
    stloc.0
    ldloca.s 0
    ldc.i4.m1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int8> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(int8)
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int8> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(int8)
    call void [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512Vbmi2/VL::CompressStore(int8*, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int8>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int8>)
    ldc.i4.0
    ret
  }
}
