.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static native int s4
  .field public static class C0 s5
  .field public static uint64[] s6
  .field public static uint64[] s7

  .method public hidebysig static void Setup(int32, int32, int64, native int, float64) noinlining {
    ldarg.1
    conv.i
    ldc.i8 -2455056180329984882
    conv.i
    and
    stsfld native int Program::s4
    ldarg.2
    conv.u4
    ldc.i8 6163603575905647973
    newobj instance void C0::.ctor(int32, int64)
    stsfld class C0 Program::s5
    ldc.i4.4
    newarr uint64
    dup
    ldc.i4.0
    ldarg.2
    stelem.i8
    dup
    ldc.i4.1
    ldarg.0
    conv.i8
    stelem.i8
    dup
    ldc.i4.2
    ldarg.3
    conv.i8
    stelem.i8
    dup
    ldc.i4.3
    ldarg.2
    stelem.i8
    stsfld uint64[] Program::s6
    ldarg.1
    ldc.i4.3
    and
    ldc.i4.4
    add
    newarr uint64
    dup
    ldc.i4.0
    ldarg.2
    stelem.i8
    dup
    ldc.i4.1
    ldarg.2
    stelem.i8
    dup
    ldc.i4.2
    ldarg.2
    stelem.i8
    dup
    ldc.i4.3
    ldarg.2
    stelem uint64
    stsfld uint64[] Program::s7
    ret
  }

  .method public hidebysig static int32 H8(int32, uint64[]) noinlining {
    ldarg.0
    conv.u8
    conv.u4
    ret
  }

  .method public hidebysig static class D10 M12(uint64[], int64) noinlining {
    .locals init ([0] uint64, [1] int64, [2] class D10)
    ldarg.1
    stloc.0
    ldloc.0
    conv.i4
    ldc.i4.s 16
    and
    brfalse.s IL_000c
    ldarg.0
    br.s IL_000d
  IL_000c:
    ldarg.0
  IL_000d:
    ldc.i4.2
    ldarg.1
    not
    stelem.i8
    ldsfld class C0 Program::s5
    ldflda int32 C0::f2
    dup
    ldind.i4
    ldsfld class C0 Program::s5
    ldfld int32 C0::f2
    add
    stind.i4
    ldarg.1
    ldloc.0
    stloc.1
    ldloc.1
    clt
    conv.i8
    ldarg.1
    ldloc.1
    cgt
    conv.i8
    sub
    starg.s 1
    ldarg.1
    conv.u4
    ldc.i4.3
    and
    ldc.i4.4
    add
    newarr uint64
    dup
    ldc.i4.0
    ldarg.1
    stelem.i8
    dup
    ldc.i4.1
    ldarg.1
    stelem uint64
    dup
    ldc.i4.2
    ldarg.1
    stelem.i8
    dup
    ldc.i4.3
    ldarg.1
    stelem.i8
    ldnull
    ldftn instance uint32 C0::H9(int64)
    newobj instance void D10::.ctor(object, native int)
    stloc.2
    ldloca.s 2
    ldsfld class C0 Program::s5
    ldloc.0
    constrained. D10
    callvirt instance uint32 D10::Invoke(class C0, int64)
    ldc.i4.3
    and
    ldelema uint64
    dup
    ldind.i8
    ldloc.0
    ldc.i8 -18
    div.un
    xor
    stobj uint64
    ldsfld int64 Observe::trace
    ldarg.0
    call int64 Observe::Fold(int64, uint64[])
    ldarg.1
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldnull
    ldftn instance uint32 C0::H9(int64)
    newobj instance void D10::.ctor(object, native int)
    ret
  }
}

.class public C0 extends [mscorlib]System.Object {
  .field public int32 f1
  .field public int32 f2
  .field public int8 f3

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, int64) {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ldarg.0
    ldarg.1
    stfld int32 C0::f1
    ldarg.0
    ldarg.1
    ldarg.1
    xor
    stfld int32 C0::f2
    ldarg.0
    ldarg.2
    conv.u4
    conv.i1
    stfld int8 C0::f3
    ret
  }

  .method public hidebysig instance uint32 H9(int64) aggressiveinlining {
    ldsfld native int Program::s4
    conv.i4
    ldarg.1
    conv.i2
    sub
    ret
  }
}

.class public abstract sealed Observe extends [mscorlib]System.Object {
  .field public static int64 trace

  .method public hidebysig static int64 Fold(int64, uint64[]) noinlining {
    .locals init ([0] int32)
    ldarg.0
    ldarg.1
    brfalse.s IL_0020
  IL_0004:
    ldarg.1
    ldloc.0
    ldelem uint64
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
  IL_0020:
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

  .method public hidebysig static int64 Fold(int64, class C0) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_003a
    ldarg.1
    ldfld int32 C0::f1
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld int32 C0::f2
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld int8 C0::f3
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_003a:
    ret
  }

  .method public hidebysig static int64 State() noinlining {
    ldc.i8 0
    ldsfld native int Program::s4
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldsfld class C0 Program::s5
    call int64 Observe::Fold(int64, class C0)
    ldsfld uint64[] Program::s6
    call int64 Observe::Fold(int64, uint64[])
    ldsfld uint64[] Program::s7
    call int64 Observe::Fold(int64, uint64[])
    ret
  }
}

.class public sealed D10 extends [mscorlib]System.MulticastDelegate {
  .method public hidebysig specialname rtspecialname instance void .ctor(object, native int) runtime {}

  .method public hidebysig newslot virtual instance uint32 Invoke(class C0, int64) runtime {}
}

.class public sealed D11 extends [mscorlib]System.MulticastDelegate {
  .method public hidebysig specialname rtspecialname instance void .ctor(object, native int) runtime {}

  .method public hidebysig newslot virtual instance uint32 Invoke(class C0, int64) runtime {}
}

.class public abstract sealed Driver extends [mscorlib]System.Object {
  .method public hidebysig static void Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64) noinlining {
    ldc.i8 0
    ldarg.1
    ldarg.2
    ldarg.s 7
    ldarg.s 5
    conv.i
    ldarg.s 8
    call void Program::Setup(int32, int32, int64, native int, float64)
    ldarg.2
    ldsfld uint64[] Program::s6
    call int32 Program::H8(int32, uint64[])
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldsfld class C0 Program::s5
    ldarg.s 5
    call instance uint32 C0::H9(int64)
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
    ldc.i8 0
    ldsfld uint64[] Program::s6
    ldarg.s 6
    call class D10 Program::M12(uint64[], int64)
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.0
    ldstr "M12 "
    call void Observe::Print(int64, string, string)
    call int64 Observe::State()
    ldarg.0
    ldstr "state after M12 "
    call void Observe::Print(int64, string, string)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 10
    ldstr "input 0: "
    ldc.i4 1363899441
    ldc.i4 2000155235
    ldc.i4 368792545
    ldc.i4 966003471
    ldc.i8 1368352506951549354
    ldc.i8 7356835444129714260
    ldc.i8 8936373471375765340
    ldc.r8 -0.3333333333333333
    ldc.r8 5.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 1: "
    ldc.i4 190
    ldc.i4 -1178783267
    ldc.i4 252645135
    ldc.i4 -16843010
    ldc.i8 63
    ldc.i8 -3486441338559321951
    ldc.i8 203495391019796257
    ldc.r8 4.0
    ldc.r8 2.220446049250313e-16
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 2: "
    ldc.i4 -1625378360
    ldc.i4 837636083
    ldc.i4 -159488141
    ldc.i4 631393042
    ldc.i8 -6148914691236517206
    ldc.i8 -2199023255553
    ldc.i8 33554431
    ldc.r8 1168.0
    ldc.r8 -0.09027081243731194
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 3: "
    ldc.i4 804666570
    ldc.i4 -350066624
    ldc.i4 1048575
    ldc.i4.s 64
    ldc.i8 -9223372036854775808
    ldc.i8 -4706427974395490163
    ldc.i8 6148914691236517205
    ldc.r8 -0.05
    ldc.r8 4.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 4: "
    ldc.i4 255
    ldc.i4.4
    ldc.i4 1549963142
    ldc.i4.8
    ldc.i8 4
    ldc.i8 4294967295
    ldc.i8 -154922117679943451
    ldc.r8 -0.04
    ldc.r8 1.7976931348623157e+308
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ret
  }
}
