// known bug: coreclr-swift-padded-result-refused
// variant: The padding is before the only field.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public explicit sealed T1 extends [mscorlib]System.ValueType {
  .field [8] public int64 f1
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    call valuetype T1 Program::M2()
    pop
    ret
  }

  .method public hidebysig static valuetype T1 M1(int32, valuetype T1, valuetype T1, native int, uint16, valuetype T1, int64, float32, int32, int32) {
    .custom instance void [System.Private.CoreLib]System.Runtime.InteropServices.UnmanagedCallersOnlyAttribute::.ctor() = (
        01 00 01 00 53 1D 50 09 43 61 6C 6C 43 6F 6E 76 73 01 00 00 00 2D 53 79
        73 74 65 6D 2E 52 75 6E 74 69 6D 65 2E 43 6F 6D 70 69 6C 65 72 53 65 72
        76 69 63 65 73 2E 43 61 6C 6C 43 6F 6E 76 53 77 69 66 74)
    .locals init ([0] valuetype T1)
    ldloc.0
    ret
  }

  .method public hidebysig static valuetype T1 M2() {
    .maxstack 11
    .locals init ([0] valuetype T1, [1] valuetype T1, [2] valuetype T1)
    ldc.i4.0
    ldloc.2
    ldloc.1
    ldc.i8 0
    ldc.i4.0
    ldloc.0
    ldc.i8 0
    ldc.r4 0.0
    ldc.i4.0
    ldc.i4.0
    ldftn valuetype T1 Program::M1(int32, valuetype T1, valuetype T1, native int, uint16, valuetype T1, int64, float32, int32, int32)
    calli unmanaged valuetype T1 modopt([System.Private.CoreLib]System.Runtime.CompilerServices.CallConvSwift)(int32, valuetype T1, valuetype T1, native int, uint16, valuetype T1, int64, float32, int32, int32)
    ret
  }
}
