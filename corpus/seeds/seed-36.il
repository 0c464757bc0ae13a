.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static int32 s8
  .field public static valuetype S1 s9
  .field public static valuetype [mscorlib]System.Nullable`1<valuetype S1> s10
  .field public static class C4 s11
  .field public static int32[] s12
  .field public static class I0 s13

  .method public hidebysig static void Setup(int32, int32, int64, float64) noinlining {
    ldarg.0
    ldc.i4 2147483647
    and
    ldarg.2
    conv.u4
    ldc.i4.1
    shr.un
    add.ovf.un
    stsfld int32 Program::s8
    ldc.i4 -16843010
    ldarg.1
    conv.u8
    ldarg.0
    newobj instance void S1::.ctor(int32, int64, int32)
    stsfld valuetype S1 Program::s9
    ldsfld valuetype S1 Program::s9
    newobj instance void valuetype [mscorlib]System.Nullable`1<valuetype S1>::.ctor(!0)
    stsfld valuetype [mscorlib]System.Nullable`1<valuetype S1> Program::s10
    ldarg.2
    conv.i4
    ldarg.2
    ldarg.2
    newobj instance void C4::.ctor(int32, int64, int64)
    stsfld class C4 Program::s11
    ldarg.0
    ldc.i4.3
    and
    ldc.i4.4
    add
    newarr int32
    dup
    ldc.i4.0
    ldarg.1
    stelem.i4
    dup
    ldc.i4.1
    ldarg.0
    stelem.i4
    dup
    ldc.i4.2
    ldarg.0
    stelem.i4
    dup
    ldc.i4.3
    ldarg.1
    stelem.i4
    stsfld int32[] Program::s12
    ldarg.0
    ldc.i8 -549755813888
    ldarg.2
    newobj instance void C4::.ctor(int32, int64, int64)
    stsfld class I0 Program::s13
    ret
  }

  .method public hidebysig static uint32 H14(int64, int64) {
    .locals init ([0] valuetype S1)
    ldsflda valuetype S1 Program::s9
    ldsfld valuetype S1 Program::s9
    stloc.0
    ldloca.s 0
    sizeof S1
    cpblk
    ldarg.1
    conv.i4
    ldc.i4.1
    and
    ldarg.1
    conv.i4
    ldc.i4.1
    and
    ble.s IL_0037
    ldsfld int32[] Program::s12
    ldarg.0
    conv.i4
    ldc.i4.s 15
    shl
    ldarg.0
    conv.i4
    ldc.i4.s 17
    shr.un
    or
    ldc.i4.3
    and
    ldarg.1
    conv.i4
    conv.u4
    stelem.i4
    br.s IL_003f
  IL_0037:
    ldsfld int32 Program::s8
    conv.i8
    starg.s 0
  IL_003f:
    ldsfld int64 Observe::trace
    ldarg.0
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldarg.0
    ldc.i8 32767
    and
    ldc.i4 -16384
    conv.i8
    add
    conv.r8
    ldc.r8 1.3
    mul
    dup
    ldc.r8 -1.0
    ble.un.s IL_008a
    dup
    ldc.r8 4294967296.0
    blt.s IL_0094
  IL_008a:
    pop
    ldc.r8 30.75
  IL_0094:
    conv.ovf.u4
    ret
  }

  .method public hidebysig static int64 M15(int32) noinlining {
    ldc.i8 -106
    ldsfld int32[] Program::s12
    ldc.i4.3
    ldelem.i4
    conv.u8
    ldc.i8 255
    and
    ldc.i8 4
    or
    rem.un
    ret
  }
}

.class public Error extends [mscorlib]System.Exception {
  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void [mscorlib]System.Exception::.ctor()
    ret
  }
}

.class public SubError extends Error {
  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void Error::.ctor()
    ret
  }
}

.class public interface abstract I0 {}

.class public sequential sealed S1 extends [mscorlib]System.ValueType {
  .size 40
  .field public int64 f2
  .field public float64 f3

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, int64, int32) {
    ldarg.0
    initobj S1
    ldarg.0
    ldarg.3
    conv.u8
    stfld int64 S1::f2
    ldarg.0
    ldarg.2
    ldc.i4.s 62
    shr.un
    ldc.i8 -9223372036854774786
    add
    conv.r.un
    conv.r8
    stfld float64 S1::f3
    ret
  }
}

.class public C4 extends [mscorlib]System.Object
    implements I0 {
  .field public valuetype [mscorlib]System.Nullable`1<valuetype S1> f5
  .field public int64 f6
  .field public int64 f7

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, int64, int64) {
    .locals init ([0] valuetype [mscorlib]System.Nullable`1<valuetype S1>)
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ldarg.0
    ldloca.s 0
    initobj valuetype [mscorlib]System.Nullable`1<valuetype S1>
    ldloc.0
    stfld valuetype [mscorlib]System.Nullable`1<valuetype S1> C4::f5
    ldarg.0
    ldarg.1
    conv.i8
    ldc.i8 1152921504606846975
    and
    ldarg.2
    ldc.i8 15
    and
    mul.ovf.un
    stfld int64 C4::f6
    ldarg.0
    ldarg.3
    conv.i4
    ldc.i4 16383
    and
    ldc.i4 -8192
    add
    conv.r8
    dup
    ldc.r8 -9.223372036854776e+18
    blt.un.s IL_005b
    dup
    ldc.r8 9.223372036854776e+18
    blt.s IL_0065
  IL_005b:
    pop
    ldc.r8 120.75
  IL_0065:
    conv.ovf.i8
    stfld int64 C4::f7
    ret
  }
}

.class public abstract sealed Observe extends [mscorlib]System.Object {
  .field public static int64 trace

  .method public hidebysig static void Print(int64, string, string) noinlining {
    ldarg.1
    call void [mscorlib]System.Console::Write(string)
    ldarg.2
    call void [mscorlib]System.Console::Write(string)
    ldarg.0
    ldsfld int64 Observe::trace
    add
    call void [mscorlib]System.Console::WriteLine(int64)
    ldc.i8 0
    stsfld int64 Observe::trace
    ret
  }

  .method public hidebysig static int64 Fold(int64, float64) noinlining {
    ldarg.0
    ldc.i8 9221120237041090560
    ldarg.1
    ldarg.1
    bne.un.s IL_0012
    pop
    ldarga.s 1
    ldind.i8
  IL_0012:
    dup
    ldc.i4.s 32
    shr.un
    xor
    add
    ldc.i8 1000000007
    mul
    ret
  }

  .method public hidebysig static int64 Fold(int64, valuetype S1) noinlining {
    ldarg.0
    ldarga.s 1
    ldfld int64 S1::f2
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld float64 S1::f3
    call int64 Observe::Fold(int64, float64)
    ret
  }

  .method public hidebysig static int64 Fold(int64, valuetype [mscorlib]System.Nullable`1<valuetype S1>) noinlining {
    ldarg.0
    ldarga.s 1
    call instance bool valuetype [mscorlib]System.Nullable`1<valuetype S1>::get_HasValue()
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    call instance !0 valuetype [mscorlib]System.Nullable`1<valuetype S1>::GetValueOrDefault()
    call int64 Observe::Fold(int64, valuetype S1)
    ret
  }

  .method public hidebysig static int64 Fold(int64, class C4) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_0031
    ldarg.1
    ldfld valuetype [mscorlib]System.Nullable`1<valuetype S1> C4::f5
    call int64 Observe::Fold(int64, valuetype [mscorlib]System.Nullable`1<valuetype S1>)
    ldarg.1
    ldfld int64 C4::f6
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld int64 C4::f7
    add
    ldc.i8 1000000007
    mul
  IL_0031:
    ret
  }

  .method public hidebysig static int64 Fold(int64, int32[]) noinlining {
    .locals init ([0] int32)
    ldarg.0
    ldarg.1
    brfalse.s IL_0021
  IL_0004:
    ldarg.1
    ldloc.0
    ldelem int32
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldloc.0
    ldc.i4.1
    add
    dup
    stloc.0
    ldarg.1
    ldlen
    conv.i4
    blt.s IL_0004
  IL_0021:
    ret
  }

  .method public hidebysig static int64 State() noinlining {
    ldc.i8 0
    ldsfld int32 Program::s8
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldsfld valuetype S1 Program::s9
    call int64 Observe::Fold(int64, valuetype S1)
    ldsfld valuetype [mscorlib]System.Nullable`1<valuetype S1> Program::s10
    call int64 Observe::Fold(int64, valuetype [mscorlib]System.Nullable`1<valuetype S1>)
    ldsfld class C4 Program::s11
    call int64 Observe::Fold(int64, class C4)
    ldsfld int32[] Program::s12
    call int64 Observe::Fold(int64, int32[])
    ldsfld class I0 Program::s13
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ret
  }
}

.class public abstract sealed Driver extends [mscorlib]System.Object {
  .method public hidebysig static void Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64) noinlining {
    ldc.i8 0
    ldarg.1
    ldarg.2
    ldarg.s 7
    ldarg.s 9
    call void Program::Setup(int32, int32, int64, float64)
    ldarg.s 6
    ldarg.s 7
    call uint32 Program::H14(int64, int64)
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.0
    ldstr "small methods "
    call void Observe::Print(int64, string, string)
    call int64 Observe::State()
    ldarg.0
    ldstr "state after small methods "
    call void Observe::Print(int64, string, string)
    ldarg.3
    call int64 Program::M15(int32)
    ldarg.0
    ldstr "M15 "
    call void Observe::Print(int64, string, string)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 10
    ldstr "input 0: "
    ldc.i4 -733432304
    ldc.i4 141779725
    ldc.i4 -45684806
    ldc.i4 1728817650
    ldc.i8 7846682824481454465
    ldc.i8 -3230965819202333567
    ldc.i8 -736788247144500483
    ldc.r8 4.0
    ldc.r8 1267.3333333333333
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 1: "
    ldc.i4.4
    ldc.i4 -607922600
    ldc.i4 -1020692874
    ldc.i4 1297813051
    ldc.i8 -854429984776891861
    ldc.i8 -8580789833787395176
    ldc.i8 -6063755935947542110
    ldc.r8 4397.0
    ldc.r8 -2.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 2: "
    ldc.i4 -1431655766
    ldc.i4 139
    ldc.i4.2
    ldc.i4 67108863
    ldc.i8 -8943577374252138725
    ldc.i8 2464446931636049938
    ldc.i8 5718845883281528184
    ldc.r8 0.004012036108324975
    ldc.r8 94.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 3: "
    ldc.i4 -793911073
    ldc.i4 -1019731089
    ldc.i4.s 9
    ldc.i4 577991148
    ldc.i8 -8444689035416100093
    ldc.i8 4695256180688933392
    ldc.i8 4274175799711681052
    ldc.r8 -5.0e-324
    ldc.r8 245.7
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 4: "
    ldc.i4 -605358379
    ldc.i4 128
    ldc.i4 -1280738138
    ldc.i4 -1431655766
    ldc.i8 -9223372036854775807
    ldc.i8 35184372088832
    ldc.i8 2299916644134692773
    ldc.r8 21.0
    ldc.r8 -2.220446049250313e-16
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ret
  }
}
