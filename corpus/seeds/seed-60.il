.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static uint16 s5
  .field public static class C1 s6

  .method public hidebysig static void Setup(int32, int32, int64, native int, float64) noinlining {
    ldarg.1
    ldarg.0
    xor
    stsfld uint16 Program::s5
    ldarg.0
    ldarg.s 4
    newobj instance void C1::.ctor(int32, float64)
    stsfld class C1 Program::s6
    ldsfld class C1 Program::s6
    ldsfld class C1 Program::s6
    stfld class C1 C1::f3
    ret
  }

  .method public hidebysig static uint16 H7(int32, native int) noinlining {
    ldarg.1
    conv.u4
    ldc.i4.4
    shl
    conv.u2
    ret
  }

  .method public hidebysig static int64 M11(float64, native int) noinlining {
    .locals init ([0] int32, [1] int32, [2] uint32, [3] native int, [4] object)
    ldarg.1
    conv.u4
    stloc.0
    ldarg.0
    dup
    ldc.r8 -1.0
    ble.un.s IL_001c
    dup
    ldc.r8 256.0
    blt.s IL_0026
  IL_001c:
    pop
    ldc.r8 27.0
  IL_0026:
    conv.u1
    stloc.1
    ldloc.0
    ldarg.0
    newobj instance void C1::.ctor(int32, float64)
    ldsfld class C1 Program::s6
    ldc.i4.1
    ldarga.s 1
    ldsfld class C1 Program::s6
    ldnull
    beq.s IL_0046
    ldsfld class C1 Program::s6
    br.s IL_004b
  IL_0046:
    ldsfld class C1 Program::s6
  IL_004b:
    call instance int64 C1::V10(object, int32, native int&, object)
    conv.u
    ldarg.1
    add
    starg.s 1
    ldloc.2
    ldloc.0
    ldc.i4.1
    and
    ldc.i4.m1
    add
    ldloc.1
    ldc.i4.1
    and
    ldc.i4.m1
    add
    clt
    sub
    stloc.2
    ldloc.2
    conv.u8
    ldloc.0
    conv.u8
    cgt
    ldc.i4.0
    ceq
    stloc.1
    ldloc.1
    ldc.i4.3
    and
    ldarg.1
    conv.u4
    ldc.i4.3
    and
    bne.un.s IL_00e2
    ldc.i4 136
    localloc
    stloc.3
    ldloc.3
    ldc.i4.3
    add
    ldloc.0
    unaligned. 1
    stind.i4
    ldloc.3
    ldc.i4.s 68
    add
    ldloc.3
    ldc.i4.s 54
    unaligned. 1
    cpblk
    ldloc.3
    ldc.i4.s 16
    add
    ldloc.0
    ldc.i4.1
    and
    ldc.i4.8
    mul
    add
    ldloc.1
    conv.u8
    stind.i8
    ldsfld uint16 Program::s5
    ldloc.0
    ldc.i4.0
    ble.s IL_00b0
    ldc.i4 128
    br.s IL_00b1
  IL_00b0:
    ldloc.1
  IL_00b1:
    sub
    stsfld uint16 Program::s5
    ldloc.1
    conv.i8
    ldc.i4.s 127
    conv.i8
    and
    ldc.i8 -64
    add
    conv.r8
    ldc.r8 0.75
    mul
    conv.ovf.i1.un
    stsfld uint16 Program::s5
    ldloc.3
    ldc.i4.8
    add
    ldind.i8
    conv.u4
    ldloc.1
    xor
    stloc.1
    br.s IL_0110
  IL_00e2:
    ldloc.1
    box uint32
    stloc.s 4
    ldloc.s 4
    unbox.any uint32
    ldarg.1
    ldc.i8 1085102592571150095
    conv.i
    mul
    ldc.i8 -6148914691236517206
    conv.i
    mul
    call uint16 Program::H7(int32, native int)
    ldloc.0
    add
    stloc.0
  IL_0110:
    ldsfld int64 Observe::trace
    ldloc.0
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldloc.1
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldloc.2
    conv.i8
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldsfld class C1 Program::s6
    ldsfld class C1 Program::s6
    ldloc.0
    ldarga.s 1
    ldsfld class C1 Program::s6
    callvirt instance int64 C1::V10(object, int32, native int&, object)
    ret
  }
}

.class public interface abstract I0 {
  .method public hidebysig newslot abstract virtual instance void V9(int32, int64, bool, class C1) {}
}

.class public C1 extends [mscorlib]System.Object
    implements I0 {
  .field public float64 f2
  .field public class C1 f3
  .field public int32 f4

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, float64) {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ldarg.0
    ldarg.2
    ldarg.2
    add
    stfld float64 C1::f2
    ldarg.0
    ldarg.1
    stfld int32 C1::f4
    ret
  }

  .method public hidebysig instance uint8 H8(int64, char) aggressiveinlining {
    ldarg.1
    conv.i4
    ldc.i4.4
    shr.un
    ldarg.2
    ldc.i4.s 9
    shr
    ldarg.1
    conv.i4
    ldc.i4.4
    shr.un
    xor
    sub
    ret
  }

  .method public hidebysig newslot virtual final instance void ExplicitV9(int32, int64, bool, class C1) {
    .override method instance void I0::V9(int32, int64, bool, class C1)
    ldarg.2
    ldarg.2
    ldc.i8 -32767
    mul
    xor
    starg.s 2
    ldsfld int64 Observe::trace
    ldarg.1
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.2
    add
    ldc.i8 1000000007
    mul
    ldarg.3
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.s 4
    call int64 Observe::Fold(int64, class C1)
    stsfld int64 Observe::trace
    ret
  }

  .method public hidebysig newslot virtual instance int64 V10(object, int32, native int&, object) noinlining {
    ldarg.2
    ldc.i4 32767
    and
    ldc.i4 -16384
    add
    conv.r8
    ldc.r8 0.75
    mul
    conv.i8
    ldc.i4.s 32
    shr.un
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

  .method public hidebysig static int64 Fold(int64, class C1) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_0036
    ldarg.1
    ldfld float64 C1::f2
    call int64 Observe::Fold(int64, float64)
    ldarg.1
    ldfld class C1 C1::f3
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld int32 C1::f4
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_0036:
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
    ldsfld uint16 Program::s5
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldsfld class C1 Program::s6
    call int64 Observe::Fold(int64, class C1)
    ret
  }
}

.class public abstract sealed Driver extends [mscorlib]System.Object {
  .method public hidebysig static void Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64) noinlining {
    .locals init ([0] native int)
    ldc.i8 0
    ldarg.1
    ldarg.2
    ldarg.s 7
    ldarg.s 5
    conv.i
    ldarg.s 8
    call void Program::Setup(int32, int32, int64, native int, float64)
    ldarg.2
    ldarg.s 5
    conv.i
    call uint16 Program::H7(int32, native int)
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldsfld class C1 Program::s6
    ldarg.s 6
    ldarg.1
    conv.u2
    call instance uint8 C1::H8(int64, char)
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldsfld class C1 Program::s6
    ldarg.2
    ldarg.s 6
    ldarg.s 4
    ldc.i4.1
    and
    ldsfld class C1 Program::s6
    call instance void C1::ExplicitV9(int32, int64, bool, class C1)
    ldsfld class C1 Program::s6
    ldsfld class C1 Program::s6
    ldarg.1
    ldarg.s 6
    conv.i
    stloc.0
    ldloca.s 0
    ldsfld class C1 Program::s6
    call instance int64 C1::V10(object, int32, native int&, object)
    add
    ldc.i8 1000000007
    mul
    ldloc.0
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
    ldarg.s 8
    ldarg.s 5
    conv.i
    call int64 Program::M11(float64, native int)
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
    ldc.i4 1603974881
    ldc.i4 500227411
    ldc.i4 -553234364
    ldc.i4 -1800260413
    ldc.i8 7776259414094257465
    ldc.i8 -3889611455333723911
    ldc.i8 -1131305691313325312
    ldc.r8 -3.64
    ldc.r8 -38.56
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 1: "
    ldc.i4 -1617650076
    ldc.i4.s -2
    ldc.i4 1717157801
    ldc.i4 -789015392
    ldc.i8 4955922772634010868
    ldc.i8 35184372088832
    ldc.i8 -7575011649411246490
    ldc.r8 1182.3333333333333
    ldc.r8 -0.01
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 2: "
    ldc.i4 1483421985
    ldc.i4 1980600229
    ldc.i4 1782804
    ldc.i4 33554432
    ldc.i8 7088392418483187043
    ldc.i8 -9223372036854775808
    ldc.i8 -3827606954728407409
    ldc.r8 -7.0
    ldc.r8 0.009027081243731194
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 3: "
    ldc.i4 1184804095
    ldc.i4 2139062143
    ldc.i4.s 9
    ldc.i4 -716070624
    ldc.i8 -9187201950435737472
    ldc.i8 5388734901607178611
    ldc.i8 -6310213287790267296
    ldc.r8 -32769.0
    ldc.r8 -2.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 4: "
    ldc.i4 -639591932
    ldc.i4.6
    ldc.i4 252645135
    ldc.i4.s -17
    ldc.i8 9
    ldc.i8 255
    ldc.i8 4991045800614745243
    ldc.r8 -8.0
    ldc.r8 1.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ret
  }
}
