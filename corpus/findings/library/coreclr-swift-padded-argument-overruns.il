// known bug: coreclr-swift-padded-argument-overruns
// symptom: A store to a padded struct argument of a method with the convention of Swift overwrites the next argument.
// section: II.10.7
// wrong on: coreclr 10.0.12
// avoid: swift-calls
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
  .size 24
  .field public int32 f1
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static int64 f2
  .field public static valuetype T1 f3
  .custom instance void [mscorlib]System.ThreadStaticAttribute::.ctor() = (01 00 00 00)

  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 12
    .locals init ([0] valuetype T1, [1] valuetype T1, [2] valuetype T1, [3] valuetype T1)
    ldc.i4.0
    ldc.r8 0.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldloc.3
    ldloc.2
    ldloc.1
    ldloc.0
    ldc.i4.0
    ldc.i8 1
    ldftn int32 Program::M2(int32, float64, int32, int32, int32, valuetype T1, valuetype T1, valuetype T1, valuetype T1, int32, int64)
    calli unmanaged int32 modopt([System.Private.CoreLib]System.Runtime.CompilerServices.CallConvSwift)(int32, float64, int32, int32, uint32, valuetype T1, valuetype T1, valuetype T1, valuetype T1, int32, int64)
    pop
    ret
  }

  .method public hidebysig static int64 M1(int64, valuetype T1) noinlining nooptimization {
    ldc.i8 0
    ret
  }

  .method public hidebysig static int32 M2(int32, float64, int32, int32, int32, valuetype T1, valuetype T1, valuetype T1, valuetype T1, int32, int64) {
    .custom instance void [System.Private.CoreLib]System.Runtime.InteropServices.UnmanagedCallersOnlyAttribute::.ctor() = (
        01 00 01 00 53 1D 50 09 43 61 6C 6C 43 6F 6E 76 73 01 00 00 00 2D 53 79
        73 74 65 6D 2E 52 75 6E 74 69 6D 65 2E 43 6F 6D 70 69 6C 65 72 53 65 72
        76 69 63 65 73 2E 43 61 6C 6C 43 6F 6E 76 53 77 69 66 74)
    ldsfld valuetype T1 Program::f3
    starg.s 8
    ldsfld int64 Program::f2
    ldarg.s 8
    call int64 Program::M1(int64, valuetype T1)
    ldarg.s 10
    add
    call void [mscorlib]System.Console::WriteLine(int64)
    ldc.i4.0
    ret
  }
}
