.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly floats {
  .custom instance void [mscorlib]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = (
      01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78 63 65 70 74 69 6F 6E 54
      68 72 6F 77 73 01)
  .permissionset reqmin = {[mscorlib]System.Security.Permissions.SecurityPermissionAttribute = {
      property bool 'SkipVerification' = bool(true)}}
}
.module floats.exe
.custom instance void [mscorlib]System.Security.UnverifiableCodeAttribute::.ctor() = (01 00 00 00)

.class abstract sealed beforefieldinit Program extends [mscorlib]System.Object {
  .method private hidebysig static float64 Divide(float64 a, float64 b) {
    ldarg.0
    ldarg.1
    div
    ret
  }

  .method private hidebysig static float64 Remainder(float64 a, float64 b) {
    ldarg.0
    ldarg.1
    rem
    ret
  }

  .method private hidebysig static float32 Narrow(float64 a) {
    ldarg.0
    conv.r4
    ret
  }

  .method private hidebysig static int64 Micro(float64 a) {
    ldarg.0
    ldc.r8 1000000.0
    mul
    conv.i8
    ret
  }

  .method private hidebysig static float64 Root(float64 x) {
    .maxstack 3
    .locals init ([0] float64, [1] int32)
    ldarg.0
    stloc.0
    ldc.i4.0
    stloc.1
    br IL_001d
  IL_0009:
    ldloc.0
    ldarg.0
    ldloc.0
    div
    add
    ldc.r8 0.5
    mul
    stloc.0
    ldloc.1
    ldc.i4.1
    add
    stloc.1
  IL_001d:
    ldloc.1
    ldc.i4.s 30
    blt IL_0009
    ldloc.0
    ret
  }

  .method private hidebysig static int32 Main() {
    .entrypoint
    .maxstack 3
    .locals init ([0] float64, [1] float64, [2] float32, [3] int32)
    ldc.r8 0.0
    ldc.r8 0.0
    call float64 Program::Divide(float64, float64)
    stloc.0
    ldc.r8 1.0
    ldc.r8 0.0
    call float64 Program::Divide(float64, float64)
    stloc.1
    ldc.r8 22.0
    ldc.r8 7.0
    call float64 Program::Divide(float64, float64)
    call int64 Program::Micro(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ldc.r8 -7.75
    ldc.r8 2.0
    call float64 Program::Remainder(float64, float64)
    call int64 Program::Micro(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ldc.r8 2.0
    call float64 Program::Root(float64)
    call int64 Program::Micro(float64)
    ldc.r8 2.0
    call float64 [mscorlib]System.Math::Sqrt(float64)
    call int64 Program::Micro(float64)
    ceq
    call void [mscorlib]System.Console::WriteLine(bool)
    ldc.r8 -19.0
    ldc.r8 4.0
    call float64 Program::Divide(float64, float64)
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ldc.r8 -19.0
    ldc.r8 4.0
    call float64 Program::Divide(float64, float64)
    call float64 [mscorlib]System.Math::Floor(float64)
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ldc.r8 16777217.0
    call float32 Program::Narrow(float64)
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ldc.r8 0.1
    call float32 Program::Narrow(float64)
    conv.r8
    ldc.r8 0.1
    ceq
    call void [mscorlib]System.Console::WriteLine(bool)
    ldloc.0
    ldc.r8 0.0
    ldc.r8 0.0
    call float64 Program::Divide(float64, float64)
    ceq
    call void [mscorlib]System.Console::WriteLine(bool)
    ldloc.0
    ldc.r8 1.0
    blt IL_0150
    ldloc.0
    ldc.r8 1.0
    clt.un
    ldc.i4.0
    ceq
    br.s IL_0151
  IL_0150:
    ldc.i4.1
  IL_0151:
    call void [mscorlib]System.Console::WriteLine(bool)
    ldloc.1
    ldc.r8 1.0e+308
    cgt
    call void [mscorlib]System.Console::WriteLine(bool)
    ldc.r8 1.0
    ldc.r8 -1.0
    ldloc.1
    call float64 Program::Divide(float64, float64)
    call float64 Program::Divide(float64, float64)
    ldc.r8 0.0
    clt
    call void [mscorlib]System.Console::WriteLine(bool)
    ldc.r4 0.0
    stloc.2
    ldc.i4.1
    stloc.3
    br IL_01b2
  IL_01a1:
    ldloc.2
    ldc.r4 1.0
    ldloc.3
    conv.r4
    div
    conv.r4
    add
    conv.r4
    stloc.2
    ldloc.3
    ldc.i4.1
    add
    stloc.3
  IL_01b2:
    ldloc.3
    ldc.i4.s 100
    ble IL_01a1
    ldloc.2
    conv.r8
    call int64 Program::Micro(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ldc.i4.0
    ret
  }
}
