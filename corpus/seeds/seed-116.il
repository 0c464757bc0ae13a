.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static native int s9
  .field public static valuetype S1 s10
  .field public static class C4 s11
  .field public static class I0 s12

  .method public hidebysig static void Setup(int32, int32, int64, native int, float64) noinlining {
    ldarg.0
    conv.i
    stsfld native int Program::s9
    ldc.i4.6
    ldarg.0
    newobj instance void S1::.ctor(int32, bool)
    stsfld valuetype S1 Program::s10
    ldc.i4 1912999089
    newobj instance void C4::.ctor(int32)
    stsfld class C4 Program::s11
    ldarg.0
    newobj instance void C4::.ctor(int32)
    stsfld class I0 Program::s12
    ldsflda valuetype S1 Program::s10
    ldsfld class C4 Program::s11
    stfld class C4 S1::f5
    ldsflda valuetype S1 Program::s10
    ldsfld class C4 Program::s11
    stfld class C4 S1::f6
    ret
  }

  .method public hidebysig static void M14(class C4, uint16, float64&, int64) noinlining {
    .locals init ([0] class C4, [1] uint64, [2] int32)
    ldarg 1
    conv.u8
    stloc.1
    ldsfld native int Program::s9
    ldsflda native int Program::s9
    ldarg.s 3
    conv.u
    stind.i
    ldsfld native int Program::s9
    add
    conv.i4
    ldc.i4 30
    shr.un
    ldc.i4.s -105
    add
    stloc.s 2
    ldloc.2
    ldc.i4.s -104
    bge IL_0070
    ldloc.1
    ldarg.3
    ldc.i4 160
    conv.i8
    and
    add
    stloc.1
    ldloc.2
    ldc.i4.s -104
    bge IL_0070
    ldsfld native int Program::s9
    ldloc.1
    conv.u
    not
    xor
    stsfld native int Program::s9
    ldloc.2
    conv.i
    ldc.i4.1
    shr
    ldloc 1
    conv.i
    ldarg.1
    ldc.i4.3
    and
    ldc.i4.s -103
    add
    ldc.i4 -101
    ceq
    conv.i
    add
    ldc.i4.s 1
    shr
    sub.ovf
    stsfld native int Program::s9
  IL_0070:
    ldsfld int64 Observe::trace
    ldarg 0
    call int64 Observe::Fold(int64, class C4)
    ldarg.s 3
    add
    ldc.i8 1000000007
    mul
    ldloc.0
    call int64 Observe::Fold(int64, class C4)
    stsfld int64 Observe::trace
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

.class public sequential sealed S1 extends [mscorlib]System.ValueType
    implements I0 {
  .field public char f2
  .field public int64 f3
  .field public class C4 f5
  .field public class C4 f6

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, bool) {
    ldarg.s 0
    initobj S1
    ldarg.s 0
    ldarg 1
    ldc.i4.s 1
    shr
    ldarg.s 2
    ldc.i4.s 1
    shr
    add.ovf
    conv.u2
    stfld char S1::f2
    ldarg.s 0
    ldarg 2
    conv.u8
    ldarg.s 1
    shl
    stfld int64 S1::f3
    ret
  }

  .method public hidebysig instance int8 H13(int32) {
    ldarg.s 1
    ldc.i4 252645135
    ldarg.s 1
    ldsfld class C4 Program::s11
    ldfld int64 C4::f7
    conv.i4
    sub
    ldc.i4 2147483647
    and
    ldc.i4.s 2
    or
    not
    div
    xor
    starg 1
    ldsfld int64 Observe::trace
    ldarg 1
    conv.i8
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldarg.s 1
    ldc.i4 1
    shr
    ldarg 1
    ldc.i4.s 1
    shr
    sub.ovf
    ldarg.s 1
    ldc.i4 3
    and
    ldarg 1
    ldc.i4 3
    and
    bgt IL_006f
    ldarg 1
    br IL_0071
  IL_006f:
    ldarg.s 1
  IL_0071:
    shl
    ret
  }
}

.class public C4 extends [mscorlib]System.Object
    implements I0 {
  .field public int64 f7
  .field public valuetype S1 f8

  .method public hidebysig specialname rtspecialname instance void .ctor(int32) {
    ldarg.s 0
    call instance void [mscorlib]System.Object::.ctor()
    ldarg.s 0
    ldarg 1
    conv.u8
    ldarg 1
    conv.u8
    xor
    stfld int64 C4::f7
    ldarg 0
    ldarg.s 1
    ldarg.s 1
    ldc.i4 1
    and
    newobj instance void S1::.ctor(int32, bool)
    stfld valuetype S1 C4::f8
    ret
  }
}

.class public abstract sealed Observe extends [mscorlib]System.Object {
  .field public static int64 trace

  .method public hidebysig static int64 Fold(int64, valuetype S1) noinlining {
    ldarg.0
    ldarga.s 1
    ldfld char S1::f2
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld int64 S1::f3
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld class C4 S1::f5
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld class C4 S1::f6
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ret
  }

  .method public hidebysig static int64 Fold(int64, class C4) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_0020
    ldarg.1
    ldfld int64 C4::f7
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld valuetype S1 C4::f8
    call int64 Observe::Fold(int64, valuetype S1)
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

  .method public hidebysig static int64 State() noinlining {
    ldc.i8 0
    ldsfld native int Program::s9
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldsfld valuetype S1 Program::s10
    call int64 Observe::Fold(int64, valuetype S1)
    ldsfld class C4 Program::s11
    call int64 Observe::Fold(int64, class C4)
    ldsfld class I0 Program::s12
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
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
}

.class public abstract sealed Driver extends [mscorlib]System.Object {
  .method public hidebysig static void Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64) noinlining {
    .locals init ([0] float64)
    ldc.i8 0
    ldarg.1
    ldarg.2
    ldarg.s 7
    ldarg.s 5
    conv.i
    ldarg.s 8
    call void Program::Setup(int32, int32, int64, native int, float64)
    ldsflda valuetype S1 Program::s10
    ldarg.2
    call instance int8 S1::H13(int32)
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
    ldsfld class C4 Program::s11
    ldarg.3
    conv.u2
    ldarg.s 9
    stloc.0
    ldloca.s 0
    ldarg.s 7
    call void Program::M14(class C4, uint16, float64&, int64)
    ldloc.0
    call int64 Observe::Fold(int64, float64)
    ldarg.0
    ldstr "M14 "
    call void Observe::Print(int64, string, string)
    call int64 Observe::State()
    ldarg.0
    ldstr "state after M14 "
    call void Observe::Print(int64, string, string)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 10
    ldstr "input 0: "
    ldc.i4 1242361938
    ldc.i4 -1100526195
    ldc.i4 -736325090
    ldc.i4 -124460015
    ldc.i8 -4818477942810059161
    ldc.i8 7884917002765129218
    ldc.i8 -7972133681381167815
    ldc.r8 2.3333333333333335
    ldc.r8 510.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 1: "
    ldc.i4 194470038
    ldc.i4 -1915293996
    ldc.i4.m1
    ldc.i4 -873878873
    ldc.i8 7355461302456261094
    ldc.i8 2204252777765447896
    ldc.i8 -1125921509018042650
    ldc.r8 6.0
    ldc.r8 0.004012036108324975
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 2: "
    ldc.i4 998
    ldc.i4 -766786428
    ldc.i4 -1824349337
    ldc.i4 199
    ldc.i8 892456765147415551
    ldc.i8 -2574898906986370091
    ldc.i8 -1514780664705988468
    ldc.r8 1595.5
    ldc.r8 0.0010030090270812437
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 3: "
    ldc.i4 252645135
    ldc.i4.1
    ldc.i4 513
    ldc.i4 3623130
    ldc.i8 -5974717920791581153
    ldc.i8 6437988109430552212
    ldc.i8 -4294967297
    ldc.r8 -4.562688064192578
    ldc.r8 9007199254740992.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 4: "
    ldc.i4 557523924
    ldc.i4 2005165062
    ldc.i4 -1079916325
    ldc.i4 256
    ldc.i8 -4722605985280299
    ldc.i8 2
    ldc.i8 -7819993
    ldc.r8 3.0
    ldc.r8 -1397.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ret
  }
}
