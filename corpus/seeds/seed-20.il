.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static float32 s5
  .field public static valuetype S0 s6
  .field public static object s7

  .method public hidebysig static void Setup(int32, int32, int64, float32) noinlining {
    ldarg.0
    ldc.i4 3
    and
    ldc.i4 -2147483522
    add
    conv.r.un
    conv.r4
    stsfld float32 Program::s5
    ldarg.0
    ldarg.1
    ldc.i8 -6148914691236517206
    newobj instance void S0::.ctor(int32, int32, uint64)
    stsfld valuetype S0 Program::s6
    newobj instance void [mscorlib]System.Object::.ctor()
    stsfld object Program::s7
    ret
  }

  .method public hidebysig static float32 M11(valuetype S0, int32, int32, float32, uint64, object) noinlining {
    .locals init ([0] int64, [1] int32&)
    ldarg 2
    conv.i8
    conv.i8
    stloc 0
    ldarga 1
    stloc 1
    ldloc 0
    ldarg.s 1
    conv.i8
    ldloc.s 0
    xor
    add
    stloc 0
    ldloc.s 0
    ldsflda valuetype S0 Program::s6
    volatile.
    ldfld uint32 S0::f2
    conv.u8
    xor
    stloc.s 0
    ldloc 0
    ldarg 4
    ldc.i4.4
    conv.i8
    mul
    ldloc 0
    add
    ldc.i8 65536
    add
    ldarg 1
    conv.i8
    add
    add
    stloc 0
    ldarga 0
    ldflda uint64 S0::f1
    dup
    ldind.i8
    ldloc.s 0
    ldarg.s 4
    and
    ldc.i4.6
    conv.i8
    div.un
    ldloc.s 0
    ldarg.s 4
    and
    ldc.i8 7
    rem.un
    add
    sub
    stind.i8
    ldsfld int64 Observe::trace
    ldarg 0
    call int64 Observe::Fold(int64, valuetype S0)
    ldarg 3
    conv.r8
    call int64 Observe::Fold(int64, float64)
    ldarg.s 5
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldloc.s 0
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldarg 2
    conv.r4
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

.class public sequential sealed S0 extends [mscorlib]System.ValueType {
  .field public uint64 f1
  .field public uint32 f2
  .field public float32 f3
  .field public int32 f4

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, int32, uint64) {
    ldarg.0
    initobj S0
    ldarg.0
    ldarg.3
    stfld uint64 S0::f1
    ldarg.0
    ldarg.3
    conv.i4
    stfld uint32 S0::f2
    ldarg.0
    ldarg.2
    conv.r.un
    conv.r4
    stfld float32 S0::f3
    ldarg.0
    ldarg.1
    ldc.i4.s 19
    rem.un
    stfld int32 S0::f4
    ret
  }

  .method public hidebysig instance float32 H10(valuetype S0, int64, int32, int64) noinlining {
    .locals init ([0] uint32, [1] uint64)
    ldarg.s 3
    conv.u4
    stloc.s 0
    ldloc.s 0
    conv.u8
    stloc.s 1
    ldsfld int64 Observe::trace
    ldarg.s 1
    call int64 Observe::Fold(int64, valuetype S0)
    stsfld int64 Observe::trace
    ldarg.s 2
    ldc.i8 3
    and
    ldc.i4.1
    conv.i8
    bgt.un IL_003a
    ldarg.s 0
    ldobj S0
    br IL_0056
  IL_003a:
    ldarg.s 3
    ldc.i4.s 0
    clt.un
    ldc.i4.s 0
    xor
    brfalse IL_0051
    ldarg 1
    br IL_0056
  IL_0051:
    ldsfld valuetype S0 Program::s6
  IL_0056:
    starg 1
    ldsfld int64 Observe::trace
    ldarg 1
    call int64 Observe::Fold(int64, valuetype S0)
    ldarg.s 4
    add
    ldc.i8 1000000007
    mul
    ldloc.s 1
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldarg 3
    ldc.i4.s 24
    shr
    conv.r4
    ldc.r4 0.5
    mul
    ldarg 3
    ldc.i4 16383
    and
    ldc.i4 -8192
    add
    conv.r4
    ldc.r4 0.5
    mul
    sub
    ret
  }
}

.class public abstract sealed Observe extends [mscorlib]System.Object {
  .field public static int64 trace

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

  .method public hidebysig static int64 Fold(int64, valuetype S0) noinlining {
    ldarg.0
    ldarga.s 1
    ldfld uint64 S0::f1
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld uint32 S0::f2
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld float32 S0::f3
    conv.r8
    call int64 Observe::Fold(int64, float64)
    ldarga.s 1
    ldfld int32 S0::f4
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ret
  }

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

  .method public hidebysig static int64 State() noinlining {
    ldc.i8 0
    ldsfld float32 Program::s5
    conv.r8
    call int64 Observe::Fold(int64, float64)
    ldsfld valuetype S0 Program::s6
    call int64 Observe::Fold(int64, valuetype S0)
    ldsfld object Program::s7
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ret
  }
}

.class public abstract sealed Lazy8 extends [mscorlib]System.Object {
  .field public static int64 z9

  .method public hidebysig static specialname rtspecialname void .cctor() {
    .locals init ([0] float32)
    ldsfld float32 Program::s5
    stloc.s 0
    ldsfld int64 Observe::trace
    ldloc 0
    conv.r8
    call int64 Observe::Fold(int64, float64)
    stsfld int64 Observe::trace
    ldloc.s 0
    conv.r4
    stsfld float32 Program::s5
    ldc.i8 549755813888
    ldc.i4 982691540
    shr.un
    stsfld int64 Lazy8::z9
    ret
  }
}

.class public abstract sealed Doomed extends [mscorlib]System.Object {
  .field public static int32 z

  .method public hidebysig static specialname rtspecialname void .cctor() {
    newobj instance void SubError::.ctor()
    throw
  }
}

.class public abstract sealed Driver extends [mscorlib]System.Object {
  .method public hidebysig static void Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32) noinlining {
    ldc.i8 0
    ldarg.1
    ldarg.2
    ldarg.s 7
    ldarg.s 9
    call void Program::Setup(int32, int32, int64, float32)
    ldsflda valuetype S0 Program::s6
    ldsfld valuetype S0 Program::s6
    ldarg.s 6
    ldarg.2
    ldarg.s 5
    call instance float32 S0::H10(valuetype S0, int64, int32, int64)
    conv.r8
    call int64 Observe::Fold(int64, float64)
    ldarg.0
    ldstr "small methods "
    call void Observe::Print(int64, string, string)
    call int64 Observe::State()
    ldarg.0
    ldstr "state after small methods "
    call void Observe::Print(int64, string, string)
    ldc.i8 0
    ldsfld valuetype S0 Program::s6
    ldarg.s 4
    ldarg.1
    ldarg.s 9
    ldarg.s 6
    newobj instance void [mscorlib]System.Object::.ctor()
    call float32 Program::M11(valuetype S0, int32, int32, float32, uint64, object)
    conv.r8
    call int64 Observe::Fold(int64, float64)
    ldarg.0
    ldstr "M11 "
    call void Observe::Print(int64, string, string)
    call int64 Observe::State()
    ldarg.0
    ldstr "state after M11 "
    call void Observe::Print(int64, string, string)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 10
    ldstr "input 0: "
    ldc.i4 293980755
    ldc.i4 1839560935
    ldc.i4 980398206
    ldc.i4 1188211352
    ldc.i8 7633694241070966442
    ldc.i8 -7264119109712308157
    ldc.i8 -5600706888790610940
    ldc.r4 2826.0
    ldc.r4 0.06
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 1: "
    ldc.i4 5986176
    ldc.i4 1520086205
    ldc.i4 262144
    ldc.i4 -119614190
    ldc.i8 -4627633779375676903
    ldc.i8 6116459222008827174
    ldc.i8 512
    ldc.r4 1.8014042
    ldc.r4 -0.006018054
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 2: "
    ldc.i4 -746325021
    ldc.i4 2057250206
    ldc.i4 1431655765
    ldc.i4.s 16
    ldc.i8 6181999325898649169
    ldc.i8 65536
    ldc.i8 -6845252800376447534
    ldc.r4 0.0
    ldc.r4 0.4
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 3: "
    ldc.i4 1385995417
    ldc.i4 6830
    ldc.i4 159
    ldc.i4 -1083100525
    ldc.i8 -2147483647
    ldc.i8 65537
    ldc.i8 -7871183619684822464
    ldc.r4 7.0
    ldc.r4 3.4028235e+38
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 4: "
    ldc.i4 -2147483648
    ldc.i4.s -8
    ldc.i4.s -26
    ldc.i4.3
    ldc.i8 2147483648
    ldc.i8 64
    ldc.i8 3
    ldc.r4 -0.5
    ldc.r4 -0.33333334
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ret
  }
}
