.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static int64 s11
  .field public static valuetype S1 s12
  .field public static class C4 s13
  .field public static class G6`1<class C4> s14
  .field public static class G6`1<uint16> s15
  .field public static uint32[] s16

  .method public hidebysig static void Setup(int32, int32, int64, float64) noinlining {
    ldarg.2
    ldc.i8 -72340172838076674
    xor
    stsfld int64 Program::s11
    ldarg.0
    ldarg.3
    ldarg.1
    newobj instance void S1::.ctor(int32, float64, int32)
    stsfld valuetype S1 Program::s12
    ldc.i4.m1
    ldarg.0
    conv.u1
    ldarg.0
    conv.u8
    newobj instance void C4::.ctor(int32, uint8, int64)
    stsfld class C4 Program::s13
    ldarg.0
    ldarg.2
    newobj instance void class G6`1<class C4>::.ctor(int32, int64)
    stsfld class G6`1<class C4> Program::s14
    ldarg.0
    ldarg.2
    newobj instance void class G6`1<uint16>::.ctor(int32, int64)
    stsfld class G6`1<uint16> Program::s15
    ldarg.0
    ldc.i4.3
    and
    ldc.i4.4
    add
    newarr uint32
    dup
    ldc.i4.0
    ldarg.0
    stelem.i4
    dup
    ldc.i4.1
    ldarg.1
    stelem.i4
    dup
    ldc.i4.2
    ldarg.0
    stelem.i4
    dup
    ldc.i4.3
    ldarg.0
    stelem.i4
    stsfld uint32[] Program::s16
    ldsfld class C4 Program::s13
    ldsfld class G6`1<uint16> Program::s15
    stfld class C4 C4::f9
    ldsfld class G6`1<class C4> Program::s14
    ldsfld class C4 Program::s13
    stfld !0 class G6`1<class C4>::f10
    ldsfld class G6`1<uint16> Program::s15
    ldarg.0
    conv.u2
    stfld !0 class G6`1<uint16>::f10
    ret
  }

  .method public hidebysig static !!0 H17<U>(uint32[], uint8, int32, !!0, !!0) {
    .locals init ([0] !!0[], [1] !!0, [2] !!0, [3] !!0, [4] !!0)
    ldarg.0
    isinst class GI5`1<valuetype S1>
    brtrue.s IL_0034
    ldarg.1
    ldc.i4.3
    and
    ldc.i4.4
    add
    newarr !!0
    dup
    ldc.i4.0
    ldarg.3
    stelem !!0
    dup
    ldc.i4.1
    ldloca.s 1
    initobj !!0
    ldloc.1
    stelem !!0
    dup
    ldc.i4.3
    ldarg.3
    stelem !!0
    br.s IL_0066
  IL_0034:
    ldarg.2
    ldc.i4.3
    and
    ldc.i4.4
    add
    newarr !!0
    dup
    ldc.i4.1
    ldloca.s 2
    initobj !!0
    ldloc.2
    stelem !!0
    dup
    ldc.i4.2
    ldarg.3
    stelem !!0
    dup
    ldc.i4.3
    ldloca.s 3
    initobj !!0
    ldloc.3
    stelem !!0
  IL_0066:
    stloc.0
    ldsfld int64 Observe::trace
    ldarg.s 4
    box !!0
    call int64 Observe::FoldBox(int64, object)
    ldloc.0
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldarg.1
    ldc.i4.3
    and
    ldc.i4.4
    add
    newarr !!0
    dup
    ldc.i4.1
    ldloca.s 4
    initobj !!0
    ldloc.s 4
    stelem !!0
    dup
    ldc.i4.2
    ldarg.s 4
    stelem !!0
    ldarg.1
    ldc.i4.3
    and
    ldelem !!0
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

.class public explicit sealed S1 extends [mscorlib]System.ValueType {
  .field [14] public char f2
  .field [0] public uint16 f3

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, float64, int32) {
    ldarg.0
    initobj S1
    ldarg.0
    ldarg.1
    ldarg.3
    shr.un
    conv.u2
    stfld char S1::f2
    ldarg.0
    ldarg.1
    conv.u2
    stfld uint16 S1::f3
    ret
  }
}

.class public C4 extends [mscorlib]System.Object
    implements I0 {
  .field public float64 f8
  .field public class C4 f9

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, uint8, int64) {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ldarg.0
    ldarg.3
    conv.i4
    conv.i1
    conv.r8
    stfld float64 C4::f8
    ret
  }

  .method public hidebysig instance valuetype S1 M19(class G6`1<uint16>&, uint64, int32) noinlining {
    .locals init ([0] class C4, [1] int32, [2] int64, [3] object)
    ldarg.0
    stloc.0
    ldarg.3
    stloc.1
    ldc.i8 0
    stloc.2
  IL_000e:
    ldarg.2
    conv.i4
    starg.s 3
    ldloc.1
    conv.i8
    ldc.i4.s 16
    conv.i8
    and
    ldc.i4.s 16
    conv.i8
    beq.s IL_0024
    ldsfld class G6`1<uint16> Program::s15
    br.s IL_0029
  IL_0024:
    ldsfld class G6`1<uint16> Program::s15
  IL_0029:
    ldfld !0 class G6`1<uint16>::f10
    conv.i8
    ldarg.2
    xor
    starg.s 2
    ldarg.2
    ldsfld uint32[] Program::s16
    dup
    ldlen
    conv.i4
    ldc.i4.2
    sub
    ldelem.u4
    conv.i8
    xor
    starg.s 2
    ldloc.2
    ldc.i8 1
    add
    stloc.2
    ldloc.2
    ldc.i4.2
    conv.i8
    blt.un.s IL_000e
    ldsfld int64 Observe::trace
    ldarg.2
    add
    ldc.i8 1000000007
    mul
    ldarg.3
    conv.i8
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldsfld valuetype S1 Program::s12
    box S1
    stloc.3
    ldloc.3
    unbox S1
    ldobj S1
    ret
  }
}

.class public interface abstract GI5`1<T> {}

.class public G6`1<T> extends C4
    implements class GI5`1<valuetype S1> {
  .field public static uint32 z7
  .field public !0 f10

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, int64) {
    ldarg.0
    ldarg.1
    ldarg.1
    conv.u1
    ldarg.2
    call instance void C4::.ctor(int32, uint8, int64)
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
    ldfld uint16 S1::f3
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ret
  }

  .method public hidebysig static int64 FoldBox(int64, object) noinlining {
    ldarg.0
    ldarg.1
    isinst uint16
    brfalse.s IL_001b
    ldarg.1
    unbox.any uint16
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_001b:
    ldarg.1
    isinst S1
    brfalse.s IL_002e
    ldarg.1
    unbox.any S1
    call int64 Observe::Fold(int64, valuetype S1)
  IL_002e:
    ldarg.1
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

  .method public hidebysig static int64 Fold(int64, class C4) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_0024
    ldarg.1
    ldfld float64 C4::f8
    call int64 Observe::Fold(int64, float64)
    ldarg.1
    ldfld class C4 C4::f9
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_0024:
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

  .method public hidebysig static int64 Fold(int64, class G6`1<class C4>) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_001f
    ldarg.1
    call int64 Observe::Fold(int64, class C4)
    ldarg.1
    ldfld !0 class G6`1<class C4>::f10
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_001f:
    ret
  }

  .method public hidebysig static int64 Fold(int64, class G6`1<uint16>) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_001c
    ldarg.1
    call int64 Observe::Fold(int64, class C4)
    ldarg.1
    ldfld !0 class G6`1<uint16>::f10
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_001c:
    ret
  }

  .method public hidebysig static int64 Fold(int64, uint32[]) noinlining {
    .locals init ([0] int32)
    ldarg.0
    ldarg.1
    brfalse.s IL_0021
  IL_0004:
    ldarg.1
    ldloc.0
    ldelem uint32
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
    ldsfld int64 Program::s11
    add
    ldc.i8 1000000007
    mul
    ldsfld valuetype S1 Program::s12
    call int64 Observe::Fold(int64, valuetype S1)
    ldsfld class C4 Program::s13
    call int64 Observe::Fold(int64, class C4)
    ldsfld class G6`1<class C4> Program::s14
    call int64 Observe::Fold(int64, class G6`1<class C4>)
    ldsfld class G6`1<uint16> Program::s15
    call int64 Observe::Fold(int64, class G6`1<uint16>)
    ldsfld uint32[] Program::s16
    call int64 Observe::Fold(int64, uint32[])
    ret
  }
}

.class public sealed D18 extends [mscorlib]System.MulticastDelegate {
  .method public hidebysig specialname rtspecialname instance void .ctor(object, native int) runtime {}

  .method public hidebysig newslot virtual instance class C4 Invoke(uint32[], uint8, int32, class C4, class C4) runtime {}
}

.class public abstract sealed Driver extends [mscorlib]System.Object {
  .method public hidebysig static void Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64) noinlining {
    .locals init ([0] class G6`1<uint16>)
    ldc.i8 0
    ldarg.1
    ldarg.2
    ldarg.s 7
    ldarg.s 9
    call void Program::Setup(int32, int32, int64, float64)
    ldsfld uint32[] Program::s16
    ldarg.1
    conv.u1
    ldarg.2
    ldsfld class C4 Program::s13
    ldsfld class G6`1<uint16> Program::s15
    call !!0 Program::H17<class C4>(uint32[], uint8, int32, !!0, !!0)
    call int64 Observe::Fold(int64, class C4)
    ldarg.0
    ldstr "small methods "
    call void Observe::Print(int64, string, string)
    call int64 Observe::State()
    ldarg.0
    ldstr "state after small methods "
    call void Observe::Print(int64, string, string)
    ldc.i8 0
    ldsfld class C4 Program::s13
    ldsfld class G6`1<uint16> Program::s15
    stloc.0
    ldloca.s 0
    ldarg.s 5
    ldarg.s 4
    call instance valuetype S1 C4::M19(class G6`1<uint16>&, uint64, int32)
    call int64 Observe::Fold(int64, valuetype S1)
    ldloc.0
    call int64 Observe::Fold(int64, class G6`1<uint16>)
    ldarg.0
    ldstr "C4::M19 "
    call void Observe::Print(int64, string, string)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 10
    ldstr "input 0: "
    ldc.i4 -1754711769
    ldc.i4 1467534656
    ldc.i4 1327169645
    ldc.i4 -118135511
    ldc.i8 3738343366239646853
    ldc.i8 3430395515331677342
    ldc.i8 -799206109243516491
    ldc.r8 -589.125
    ldc.r8 4.7
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 1: "
    ldc.i4.m1
    ldc.i4 1538453143
    ldc.i4 2083404835
    ldc.i4.s 15
    ldc.i8 7739189911300056330
    ldc.i8 13554468406386734
    ldc.i8 -7691672626480808027
    ldc.r8 2331.0
    ldc.r8 -1633.5
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 2: "
    ldc.i4 2145688970
    ldc.i4 628097669
    ldc.i4.s -89
    ldc.i4 2139062143
    ldc.i8 1009517338039827835
    ldc.i8 521538502904971752
    ldc.i8 -63450993819569888
    ldc.r8 1.0
    ldc.r8 8.375
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 3: "
    ldc.i4.4
    ldc.i4 931633850
    ldc.i4.1
    ldc.i4 -16843010
    ldc.i8 4345615106514295340
    ldc.i8 9187201950435737471
    ldc.i8 -99020135598814018
    ldc.r8 0.5
    ldc.r8 -0.3333333333333333
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 4: "
    ldc.i4.6
    ldc.i4.4
    ldc.i4 1960342347
    ldc.i4.s 127
    ldc.i8 137438953473
    ldc.i8 -6736829405470549271
    ldc.i8 1930322100414826
    ldc.r8 -9.223372036854776e+18
    ldc.r8 -0.62
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ret
  }
}
