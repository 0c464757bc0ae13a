// known bug: coreclr-swift-arguments-share-a-copy
// symptom: A large struct that is passed twice to a method with the convention of Swift is not copied, so a store to one argument changes the other.
// section: I.12.4.1.5.1
// wrong on: coreclr 10.0.12
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public int32 f1
  .field public int32 f2
  .field public int32 f3
}

.class public sequential sealed T2 extends [mscorlib]System.ValueType {
  .field public int64 f4
  .field public int8 f5
  .field public float32 f6
  .field public valuetype T1 f7
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 10
    .locals init ([0] valuetype T2, [1] valuetype T1, [2] valuetype T1, [3] valuetype T2,
        [4] valuetype T2)
    ldloca.s 4
    ldc.i4.1
    stfld int8 T2::f5
    ldc.i4.0
    ldc.i4.0
    ldloc.s 4
    ldloc.3
    ldc.i8 0
    ldc.i8 0
    ldloc.2
    ldloc.1
    ldloc.0
    ldftn valuetype T1 Program::M4(int32, int32, valuetype T2, valuetype T2, int64, int64, valuetype T1, valuetype T1, valuetype T2)
    calli unmanaged valuetype T1 modopt([System.Private.CoreLib]System.Runtime.CompilerServices.CallConvSwift)(int32, uint32, valuetype T2, valuetype T2, uint64, uint64, valuetype T1, valuetype T1, valuetype T2)
    pop
    ret
  }

  .method public hidebysig static int64 M1(int64, valuetype T2) noinlining nooptimization {
    ldarga.s 1
    ldfld int8 T2::f5
    call void [mscorlib]System.Console::WriteLine(int32)
    ldc.i8 0
    ret
  }

  .method public hidebysig static valuetype T1 M2(int32, uint8, int32, int32, int64, float32, valuetype T1, int32, valuetype T2, valuetype T1, valuetype T2, int64, valuetype T2) {
    .custom instance void [System.Private.CoreLib]System.Runtime.InteropServices.UnmanagedCallersOnlyAttribute::.ctor() = (
        01 00 01 00 53 1D 50 09 43 61 6C 6C 43 6F 6E 76 73 01 00 00 00 2D 53 79
        73 74 65 6D 2E 52 75 6E 74 69 6D 65 2E 43 6F 6D 70 69 6C 65 72 53 65 72
        76 69 63 65 73 2E 43 61 6C 6C 43 6F 6E 76 53 77 69 66 74)
    ldarga.s 8
    ldc.i4.0
    stfld int8 T2::f5
    ldc.i8 0
    ldarg.s 8
    call int64 Program::M1(int64, valuetype T2)
    ldarg.s 10
    call int64 Program::M1(int64, valuetype T2)
    pop
    ldarg.s 6
    ret
  }

  .method public hidebysig static valuetype T1 M3(valuetype T2, valuetype T2) {
    .maxstack 14
    .locals init ([0] valuetype T2, [1] valuetype T1, [2] valuetype T1)
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i8 0
    ldc.r4 0.0
    ldloc.2
    ldc.i4.0
    ldarg.0
    ldloc.1
    ldarg.1
    ldc.i8 0
    ldloc.0
    ldftn valuetype T1 Program::M2(int32, uint8, int32, int32, int64, float32, valuetype T1, int32, valuetype T2, valuetype T1, valuetype T2, int64, valuetype T2)
    calli unmanaged valuetype T1 modopt([System.Private.CoreLib]System.Runtime.CompilerServices.CallConvSwift)(int32, uint8, int32, int32, uint64, float32, valuetype T1, int32, valuetype T2, valuetype T1, valuetype T2, int64, valuetype T2)
    ret
  }

  .method public hidebysig static valuetype T1 M4(int32, int32, valuetype T2, valuetype T2, int64, int64, valuetype T1, valuetype T1, valuetype T2) {
    .custom instance void [System.Private.CoreLib]System.Runtime.InteropServices.UnmanagedCallersOnlyAttribute::.ctor() = (
        01 00 01 00 53 1D 50 09 43 61 6C 6C 43 6F 6E 76 73 01 00 00 00 2D 53 79
        73 74 65 6D 2E 52 75 6E 74 69 6D 65 2E 43 6F 6D 70 69 6C 65 72 53 65 72
        76 69 63 65 73 2E 43 61 6C 6C 43 6F 6E 76 53 77 69 66 74)
    ldarg.2
    ldarg.2
    call valuetype T1 Program::M3(valuetype T2, valuetype T2)
    ret
  }
}
