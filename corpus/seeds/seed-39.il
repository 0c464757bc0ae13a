.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static int32 s8
  .field public static valuetype S1 s9
  .field public static class C5 s10
  .field public static object[] s11

  .method public hidebysig static void Setup(int32, int32, int64, native int, float32, float64) noinlining {
    ldarg.s 0
    stsfld int32 Program::s8
    ldarg.s 0
    ldc.i4 262144
    newobj instance void S1::.ctor(int32, uint32)
    stsfld valuetype S1 Program::s9
    ldc.i4 8
    ldarg 4
    conv.r8
    ldarg 5
    newobj instance void C5::.ctor(int32, float64, float64)
    stsfld class C5 Program::s10
    ldc.i4.s 7
    newarr object
    dup
    ldc.i4 0
    ldsfld class C5 Program::s10
    stelem object
    dup
    ldc.i4 1
    volatile.
    ldsfld class C5 Program::s10
    stelem.ref
    stsfld object[] Program::s11
    ldsfld class C5 Program::s10
    ldsfld class C5 Program::s10
    stfld class C5 C5::f7
    ret
  }

  .method public hidebysig static native uint H12(valuetype S1, int32, int32, int64) {
    ldarg.s 2
    ldarg.s 2
    ldarg 1
    xor
    starg 2
    ldarg.s 2
    xor
    conv.i
    ret
  }

  .method public hidebysig static native int H13(int32, uint32, native int, float64, uint32, int32, class C5, uint32) {
    volatile.
    ldsfld int32 Program::s8
    conv.u
    ret
  }

  .method public hidebysig static float32 M14(int64, float64, native int) noinlining {
    .locals init ([0] uint16, [1] uint32, [2] object[], [3] object[], [4] int32, [5] object,
        [6] object)
    ldarg.s 0
    conv.i4
    stloc.s 1
    ldloc 0
    ldloc 0
    newobj instance void S1::.ctor(int32, uint32)
    ldsflda valuetype S1 Program::s9
    ldfld int64 S1::f3
    conv.i4
    ldloc.s 0
    ldloc.s 0
    ldc.i4.s 1
    sub
    xor
    ldc.i8 210
    call native uint Program::H12(valuetype S1, int32, int32, int64)
    ldarg 2
    add
    starg 2
    ldarg.s 0
    conv.i4
    ldc.i4.s 107
    xor
    ldc.i4 1851515449
    ceq
    conv.r4
    ldarg.s 1
    conv.r4
    ldarg 1
    conv.r4
    ldarg.s 1
    conv.r4
    mul
    add
    ldc.r4 2.0
    add
    ble.un IL_00d4
    ldloc.s 0
    dup
    ldarg 2
    conv.i4
    mul
    add
    ldc.i4.s 127
    and
    conv.ovf.i1.un
    ldarg.s 1
    dup
    ldc.r8 -1.0
    ble.un IL_0090
    dup
    ldc.r8 65536.0
    blt IL_009a
  IL_0090:
    pop
    ldc.r8 85.0
  IL_009a:
    conv.u2
    bge IL_00d4
    ldc.i4.s 2
    ldc.i4 8388609
    ldarg 2
    ldc.r8 0.2
    ldarg.s 2
    conv.u4
    ldloc 1
    ldsfld class C5 Program::s10
    ldloc 1
    call native int Program::H13(int32, uint32, native int, float64, uint32, int32, class C5, uint32)
    conv.u4
    ldloc 0
    sub
    conv.u2
    stloc 0
  IL_00d4:
    ldsfld object[] Program::s11
    stloc 2
    ldloc 2
    stloc 3
    ldsflda valuetype S1 Program::s9
    volatile.
    ldfld int32 S1::f2
    ldc.i4 1
    and
    stloc 4
    ldloc.s 2
    ldloc 4
    ldelem.ref
    stloc.s 5
    ldsfld int64 Observe::trace
    ldloc.s 5
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldloc 3
    ldc.i4.s 1
    ldarg 0
    conv.u4
    ldc.i4 3
    and
    ldc.i4.s 2
    beq IL_0143
    volatile.
    ldsfld class C5 Program::s10
    br IL_0144
  IL_0143:
    ldnull
  IL_0144:
    stelem.ref
    ldloc 2
    ldloc 4
    ldelem.ref
    stloc.s 6
    ldsfld int64 Observe::trace
    ldloc 6
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldsfld int64 Observe::trace
    ldloc 0
    conv.i8
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldarg 2
    conv.r4
    ldarg 1
    conv.r4
    rem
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
  .pack 2
  .field public int32 f2
  .field public int64 f3
  .field public native int f4

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, uint32) {
    ldarg 0
    initobj S1
    ldarg.0
    ldarg 1
    stfld int32 S1::f2
    ldarg.0
    ldarg.1
    conv.i8
    stfld int64 S1::f3
    ldarg.0
    ldarg 1
    conv.i
    ldc.i8 -2749133225185308806
    conv.i
    xor
    stfld native int S1::f4
    ret
  }
}

.class public C5 extends [mscorlib]System.Object
    implements I0 {
  .field public int64 f6
  .field public class C5 f7

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, float64, float64) {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ldarg.0
    ldarg.1
    conv.u8
    stfld int64 C5::f6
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

  .method public hidebysig static int64 Fold(int64, valuetype S1) noinlining {
    ldarg.0
    ldarga.s 1
    ldfld int32 S1::f2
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
    ldfld native int S1::f4
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ret
  }

  .method public hidebysig static int64 Fold(int64, class C5) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_002a
    ldarg.1
    ldfld int64 C5::f6
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld class C5 C5::f7
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_002a:
    ret
  }

  .method public hidebysig static int64 Fold(int64, object[]) noinlining {
    .locals init ([0] int32)
    ldarg.0
    ldarg.1
    brfalse.s IL_0024
  IL_0004:
    ldarg.1
    ldloc.0
    ldelem object
    ldnull
    cgt.un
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
  IL_0024:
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
    ldsfld class C5 Program::s10
    call int64 Observe::Fold(int64, class C5)
    ldsfld object[] Program::s11
    call int64 Observe::Fold(int64, object[])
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
  .method public hidebysig static void Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64) noinlining {
    .maxstack 9
    ldc.i8 0
    ldarg.1
    ldarg.2
    ldarg.s 7
    ldarg.s 5
    conv.i
    ldarg.s 8
    ldarg.s 11
    call void Program::Setup(int32, int32, int64, native int, float32, float64)
    ldsfld valuetype S1 Program::s9
    ldarg.3
    ldarg.s 4
    ldarg.s 7
    call native uint Program::H12(valuetype S1, int32, int32, int64)
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.2
    ldarg.3
    ldarg.s 7
    conv.i
    ldarg.s 10
    ldarg.2
    ldarg.3
    ldsfld class C5 Program::s10
    ldarg.s 4
    call native int Program::H13(int32, uint32, native int, float64, uint32, int32, class C5, uint32)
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
    ldarg.s 6
    ldarg.s 11
    ldarg.s 5
    conv.i
    call float32 Program::M14(int64, float64, native int)
    conv.r8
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
    .maxstack 12
    ldstr "input 0: "
    ldc.i4 -453089232
    ldc.i4 1517052503
    ldc.i4 1950332766
    ldc.i4 -729779995
    ldc.i8 -8661105201748836449
    ldc.i8 2806658508466989854
    ldc.i8 6930955552529907651
    ldc.r4 2001.5
    ldc.r4 -0.4
    ldc.r8 2.49
    ldc.r8 347.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64)
    ldstr "input 1: "
    ldc.i4 1255400013
    ldc.i4 369867672
    ldc.i4 2023749706
    ldc.i4 1209459332
    ldc.i8 -9187201950435737472
    ldc.i8 4881560323736926490
    ldc.i8 9104685822596430570
    ldc.r4 705.5
    ldc.r4 0.1003009
    ldc.r8 0.0712136409227683
    ldc.r8 -2.2250738585072014e-308
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64)
    ldstr "input 2: "
    ldc.i4 -7340810
    ldc.i4 2004805927
    ldc.i4 324531325
    ldc.i4 805491786
    ldc.i8 4234619090209769975
    ldc.i8 128
    ldc.i8 -9100110817479367456
    ldc.r4 -0.018054163
    ldc.r4 4503600000000000.0
    ldc.r8 -243.0
    ldc.r8 -0.5
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64)
    ldstr "input 3: "
    ldc.i4 256
    ldc.i4 -393986802
    ldc.i4 -385699
    ldc.i4.8
    ldc.i8 7
    ldc.i8 -5445337073467825171
    ldc.i8 -9223372036854775807
    ldc.r4 -5.875
    ldc.r4 1.1920929e-07
    ldc.r8 -0.07
    ldc.r8 1.7976931348623157e+308
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64)
    ldstr "input 4: "
    ldc.i4 -1005522
    ldc.i4.1
    ldc.i4 -1879973739
    ldc.i4 -8388608
    ldc.i8 6
    ldc.i8 -2147483647
    ldc.i8 129
    ldc.r4 1.8446743e+19
    ldc.r4 32767.0
    ldc.r8 -0.5
    ldc.r8 (00 00 00 00 00 00 F8 FF) /* -nan */
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64)
    ret
  }
}
