.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static float32 s14
  .field public static valuetype S0 s15
  .field public static valuetype GS3`1<int16> s16
  .field public static valuetype GS3`1<class C2> s17
  .field public static valuetype GS3`1<valuetype S0> s18
  .field public static class C2 s19
  .field public static class G7`1<valuetype S0> s20
  .field public static class G7`1<class C2> s21
  .field public static class G7`1<int16> s22
  .field public static uint16[] s23
  .field public static class C2 s24

  .method public hidebysig static void Setup(int32, int32, float32, float64) noinlining {
    ldarg.s 2
    stsfld float32 Program::s14
    ldarg 0
    newobj instance void S0::.ctor(int32)
    stsfld valuetype S0 Program::s15
    ldarg 0
    newobj instance void valuetype GS3`1<int16>::.ctor(int32)
    stsfld valuetype GS3`1<int16> Program::s16
    ldarg 1
    newobj instance void valuetype GS3`1<class C2>::.ctor(int32)
    stsfld valuetype GS3`1<class C2> Program::s17
    ldarg 0
    newobj instance void valuetype GS3`1<valuetype S0>::.ctor(int32)
    stsfld valuetype GS3`1<valuetype S0> Program::s18
    ldarg.s 0
    ldarg 0
    newobj instance void C2::.ctor(int32, uint32)
    stsfld class C2 Program::s19
    ldarg.s 0
    ldarg 2
    conv.r8
    ldarg 0
    newobj instance void class G7`1<valuetype S0>::.ctor(int32, float64, int32)
    stsfld class G7`1<valuetype S0> Program::s20
    ldc.i4 2
    ldarg.s 3
    ldarg 1
    newobj instance void class G7`1<class C2>::.ctor(int32, float64, int32)
    stsfld class G7`1<class C2> Program::s21
    ldarg.s 1
    ldarg.s 3
    ldarg.s 1
    newobj instance void class G7`1<int16>::.ctor(int32, float64, int32)
    stsfld class G7`1<int16> Program::s22
    ldarg.s 0
    ldc.i4.s 3
    and
    ldc.i4 4
    add
    newarr uint16
    dup
    ldc.i4.s 0
    ldarg.s 0
    conv.u2
    stelem.i2
    dup
    ldc.i4.s 1
    ldarg 0
    conv.u2
    stelem uint16
    dup
    ldc.i4.s 2
    ldarg.s 1
    stelem.i2
    dup
    ldc.i4 3
    ldarg.s 0
    stelem uint16
    stsfld uint16[] Program::s23
    ldarg 0
    ldarg 0
    newobj instance void C2::.ctor(int32, uint32)
    stsfld class C2 Program::s24
    ldsflda valuetype GS3`1<int16> Program::s16
    ldarg 0
    stfld !0 valuetype GS3`1<int16>::f4
    ldsflda valuetype GS3`1<class C2> Program::s17
    ldsfld class G7`1<int16> Program::s22
    stfld !0 valuetype GS3`1<class C2>::f4
    ldsflda valuetype GS3`1<valuetype S0> Program::s18
    ldsfld valuetype S0 Program::s15
    stfld !0 valuetype GS3`1<valuetype S0>::f4
    ldsfld class G7`1<valuetype S0> Program::s20
    ldsfld valuetype S0 Program::s15
    stfld !0 class G7`1<valuetype S0>::f12
    ldsfld class G7`1<class C2> Program::s21
    ldsfld class C2 Program::s19
    stfld !0 class G7`1<class C2>::f12
    ldsfld class G7`1<int16> Program::s22
    ldarg.s 0
    stfld !0 class G7`1<int16>::f12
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
  .field public char f1

  .method public hidebysig specialname rtspecialname instance void .ctor(int32) {
    ldarg.0
    initobj S0
    ldarg.0
    ldarg.1
    conv.i2
    conv.u2
    stfld char S0::f1
    ret
  }
}

.class public C2 extends [mscorlib]System.Object {
  .field public bool f9
  .field public int32 f10
  .field public valuetype GS3`1<class C2> f11

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, uint32) {
    ldarg 0
    call instance void [mscorlib]System.Object::.ctor()
    ldarg.s 0
    ldarg 1
    stfld bool C2::f9
    ldarg.s 0
    ldarg.s 2
    ldarg.s 2
    xor
    stfld int32 C2::f10
    ldarg.s 0
    ldarg 2
    newobj instance void valuetype GS3`1<class C2>::.ctor(int32)
    stfld valuetype GS3`1<class C2> C2::f11
    ret
  }

  .method public hidebysig instance float32 H25<U>(!!0, int32, class G7`1<int16>) noinlining {
    .locals init ([0] valuetype GS3`1<!!0>, [1] valuetype GS3`1<!!0>, [2] valuetype S0)
    .try {
      ldsflda valuetype S0 Program::s15
      ldsflda valuetype S0 Program::s15
      cpobj S0
      ldarg.2
      newobj instance void valuetype GS3`1<!!0>::.ctor(int32)
      stloc.0
      ldloca.s 0
      ldsflda valuetype GS3`1<class C2> Program::s17
      ldfld float32 valuetype GS3`1<class C2>::f6
      ldarg.s 2
      newobj instance void valuetype GS3`1<!!0>::.ctor(int32)
      stloc.1
      ldloca.s 1
      ldfld float32 valuetype GS3`1<!!0>::f6
      mul
      stfld float32 valuetype GS3`1<!!0>::f6
      ldarg.2
      ldc.i4.5
      sub
      ldarg.2
      ldc.i4.5
      sub
      ceq
      ldarg.2
      ldc.i4.3
      and
      ldc.i4.m1
      add
      conv.ovf.i1.un
      and
      ldarg.2
      ldc.i4.5
      sub
      ldarg.2
      ldc.i4.5
      sub
      ceq
      ldarg.2
      ldc.i4.1
      and
      ldarg.s 2
      ldc.i4.1
      and
      cgt
      ldc.i4.0
      ceq
      and
      or
      starg.s 2
      leave.s IL_0090
    } catch [mscorlib]System.OverflowException {
      pop
      ldsfld int64 Observe::trace
      ldarg.1
      box !!0
      call int64 Observe::FoldBox(int64, object)
      stsfld int64 Observe::trace
      ldsflda valuetype S0 Program::s15
      ldsfld valuetype S0 Program::s15
      stloc.2
      ldloca.s 2
      sizeof S0
      unaligned. 1
      cpblk
      leave.s IL_0090
    }
  IL_0090:
    ldsfld int64 Observe::trace
    ldarg.2
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.3
    call int64 Observe::Fold(int64, class G7`1<int16>)
    stsfld int64 Observe::trace
    ldarg.2
    ldc.i4.s 17
    shr
    conv.r4
    ldc.r4 1.3
    mul
    ldarg.s 2
    ldc.i4 2047
    and
    ldc.i4 -1024
    add
    conv.r4
    ldc.r4 0.75
    mul
    blt.s IL_00dc
    ldarg.2
    ldc.i4.s 17
    shr
    conv.r4
    ldc.r4 1.3
    mul
    br.s IL_00f1
  IL_00dc:
    ldarg.s 2
    ldc.i4 2047
    and
    ldc.i4 -1024
    add
    conv.r4
    ldc.r4 0.75
    mul
  IL_00f1:
    ldc.r4 2.0
    add
    ret
  }
}

.class public sequential sealed GS3`1<T> extends [mscorlib]System.ValueType {
  .field public !0 f4
  .field public int16 f5
  .field public float32 f6

  .method public hidebysig specialname rtspecialname instance void .ctor(int32) {
    ldarg.0
    initobj valuetype GS3`1<!0>
    ldarg.0
    ldarg.1
    stfld int16 valuetype GS3`1<!0>::f5
    ldarg.0
    ldarg.1
    ldc.i4.s 127
    and
    ldc.i4.s -64
    add
    conv.r4
    stfld float32 valuetype GS3`1<!0>::f6
    ret
  }

  .method public hidebysig instance float64 M26<U>(!!0, int32, int32, !0[], uint8, !0, !0, valuetype GS3`1<!0>, valuetype GS3`1<!0>, !0[], float64, !!0, float32, float32) noinlining {
    ldsfld float32 Program::s14
    conv.r8
    ret
  }
}

.class public G7`1<T> extends C2 {
  .field public static int32 z8
  .field public !0 f12
  .field public valuetype GS3`1<valuetype S0> f13

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, float64, int32) {
    ldarg.0
    ldarg 1
    ldc.i4.8
    call instance void C2::.ctor(int32, uint32)
    ldarg.0
    ldarg.3
    newobj instance void valuetype GS3`1<valuetype S0>::.ctor(int32)
    stfld valuetype GS3`1<valuetype S0> class G7`1<!0>::f13
    ret
  }
}

.class public abstract sealed Observe extends [mscorlib]System.Object {
  .field public static int64 trace

  .method public hidebysig static int64 Fold(int64, valuetype S0) noinlining {
    ldarg.0
    ldarga.s 1
    ldfld char S0::f1
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ret
  }

  .method public hidebysig static int64 FoldBox(int64, object) noinlining {
    ldarg.0
    ldarg.1
    isinst int16
    brfalse.s IL_001b
    ldarg.1
    unbox.any int16
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_001b:
    ldarg.1
    isinst S0
    brfalse.s IL_002e
    ldarg.1
    unbox.any S0
    call int64 Observe::Fold(int64, valuetype S0)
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

  .method public hidebysig static int64 Fold(int64, valuetype GS3`1<class C2>) noinlining {
    ldarg.0
    ldarga.s 1
    ldfld !0 valuetype GS3`1<class C2>::f4
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld int16 valuetype GS3`1<class C2>::f5
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld float32 valuetype GS3`1<class C2>::f6
    conv.r8
    call int64 Observe::Fold(int64, float64)
    ret
  }

  .method public hidebysig static int64 Fold(int64, class C2) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_0033
    ldarg.1
    ldfld bool C2::f9
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld int32 C2::f10
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld valuetype GS3`1<class C2> C2::f11
    call int64 Observe::Fold(int64, valuetype GS3`1<class C2>)
  IL_0033:
    ret
  }

  .method public hidebysig static int64 Fold(int64, valuetype GS3`1<valuetype S0>) noinlining {
    ldarg.0
    ldarga.s 1
    ldfld !0 valuetype GS3`1<valuetype S0>::f4
    call int64 Observe::Fold(int64, valuetype S0)
    ldarga.s 1
    ldfld int16 valuetype GS3`1<valuetype S0>::f5
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld float32 valuetype GS3`1<valuetype S0>::f6
    conv.r8
    call int64 Observe::Fold(int64, float64)
    ret
  }

  .method public hidebysig static int64 Fold(int64, class G7`1<int16>) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_0027
    ldarg.1
    call int64 Observe::Fold(int64, class C2)
    ldarg.1
    ldfld !0 class G7`1<int16>::f12
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld valuetype GS3`1<valuetype S0> class G7`1<int16>::f13
    call int64 Observe::Fold(int64, valuetype GS3`1<valuetype S0>)
  IL_0027:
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

  .method public hidebysig static int64 Fold(int64, valuetype GS3`1<int16>) noinlining {
    ldarg.0
    ldarga.s 1
    ldfld !0 valuetype GS3`1<int16>::f4
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld int16 valuetype GS3`1<int16>::f5
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld float32 valuetype GS3`1<int16>::f6
    conv.r8
    call int64 Observe::Fold(int64, float64)
    ret
  }

  .method public hidebysig static int64 Fold(int64, class G7`1<valuetype S0>) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_0020
    ldarg.1
    call int64 Observe::Fold(int64, class C2)
    ldarg.1
    ldfld !0 class G7`1<valuetype S0>::f12
    call int64 Observe::Fold(int64, valuetype S0)
    ldarg.1
    ldfld valuetype GS3`1<valuetype S0> class G7`1<valuetype S0>::f13
    call int64 Observe::Fold(int64, valuetype GS3`1<valuetype S0>)
  IL_0020:
    ret
  }

  .method public hidebysig static int64 Fold(int64, class G7`1<class C2>) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_002a
    ldarg.1
    call int64 Observe::Fold(int64, class C2)
    ldarg.1
    ldfld !0 class G7`1<class C2>::f12
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld valuetype GS3`1<valuetype S0> class G7`1<class C2>::f13
    call int64 Observe::Fold(int64, valuetype GS3`1<valuetype S0>)
  IL_002a:
    ret
  }

  .method public hidebysig static int64 Fold(int64, uint16[]) noinlining {
    .locals init ([0] int32)
    ldarg.0
    ldarg.1
    brfalse.s IL_0021
  IL_0004:
    ldarg.1
    ldloc.0
    ldelem uint16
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
    ldsfld float32 Program::s14
    conv.r8
    call int64 Observe::Fold(int64, float64)
    ldsfld valuetype S0 Program::s15
    call int64 Observe::Fold(int64, valuetype S0)
    ldsfld valuetype GS3`1<int16> Program::s16
    call int64 Observe::Fold(int64, valuetype GS3`1<int16>)
    ldsfld valuetype GS3`1<class C2> Program::s17
    call int64 Observe::Fold(int64, valuetype GS3`1<class C2>)
    ldsfld valuetype GS3`1<valuetype S0> Program::s18
    call int64 Observe::Fold(int64, valuetype GS3`1<valuetype S0>)
    ldsfld class C2 Program::s19
    call int64 Observe::Fold(int64, class C2)
    ldsfld class G7`1<valuetype S0> Program::s20
    call int64 Observe::Fold(int64, class G7`1<valuetype S0>)
    ldsfld class G7`1<class C2> Program::s21
    call int64 Observe::Fold(int64, class G7`1<class C2>)
    ldsfld class G7`1<int16> Program::s22
    call int64 Observe::Fold(int64, class G7`1<int16>)
    ldsfld uint16[] Program::s23
    call int64 Observe::Fold(int64, uint16[])
    ldsfld class C2 Program::s24
    call int64 Observe::Fold(int64, class C2)
    ret
  }
}

.class public abstract sealed Driver extends [mscorlib]System.Object {
  .method public hidebysig static void Run0(string, int32, int32, int32, int32, float32, float32, float64, float64) noinlining {
    .maxstack 16
    ldc.i8 0
    ldarg.1
    ldarg.2
    ldarg.s 5
    ldarg.s 8
    call void Program::Setup(int32, int32, float32, float64)
    ldsfld class G7`1<int16> Program::s22
    ldsfld class C2 Program::s19
    ldarg.1
    ldsfld class G7`1<int16> Program::s22
    call instance float32 C2::H25<class C2>(!!0, int32, class G7`1<int16>)
    conv.r8
    call int64 Observe::Fold(int64, float64)
    ldsfld class C2 Program::s19
    ldarg.2
    conv.i2
    ldarg.3
    ldsfld class G7`1<int16> Program::s22
    call instance float32 C2::H25<int16>(!!0, int32, class G7`1<int16>)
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
    ldsflda valuetype GS3`1<int16> Program::s16
    ldsfld valuetype S0 Program::s15
    ldarg.s 4
    ldarg.1
    ldc.i4.4
    newarr int16
    ldarg.2
    conv.u1
    ldarg.3
    conv.i2
    ldarg.s 4
    conv.i2
    ldsfld valuetype GS3`1<int16> Program::s16
    ldsfld valuetype GS3`1<int16> Program::s16
    ldc.i4.4
    newarr int16
    ldarg.s 7
    ldsfld valuetype S0 Program::s15
    ldarg.s 6
    ldarg.s 5
    call instance float64 valuetype GS3`1<int16>::M26<valuetype S0>(!!0, int32, int32, !0[], uint8, !0, !0, valuetype GS3`1<!0>, valuetype GS3`1<!0>, !0[], float64, !!0, float32, float32)
    call int64 Observe::Fold(int64, float64)
    ldarg.0
    ldstr "GS3`1<int16>::M26<S0> "
    call void Observe::Print(int64, string, string)
    ldc.i8 0
    ldsflda valuetype GS3`1<class C2> Program::s17
    ldsfld valuetype S0 Program::s15
    ldarg.s 4
    ldarg.1
    ldc.i4.4
    newarr C2
    ldarg.2
    conv.u1
    ldsfld class C2 Program::s19
    ldsfld class C2 Program::s19
    ldsfld valuetype GS3`1<class C2> Program::s17
    ldsfld valuetype GS3`1<class C2> Program::s17
    ldc.i4.4
    newarr C2
    ldarg.s 7
    ldsfld valuetype S0 Program::s15
    ldarg.s 6
    ldarg.s 5
    call instance float64 valuetype GS3`1<class C2>::M26<valuetype S0>(!!0, int32, int32, !0[], uint8, !0, !0, valuetype GS3`1<!0>, valuetype GS3`1<!0>, !0[], float64, !!0, float32, float32)
    call int64 Observe::Fold(int64, float64)
    ldarg.0
    ldstr "GS3`1<C2>::M26<S0> "
    call void Observe::Print(int64, string, string)
    ldc.i8 0
    ldsflda valuetype GS3`1<valuetype S0> Program::s18
    ldsfld valuetype S0 Program::s15
    ldarg.2
    ldarg.3
    ldc.i4.4
    newarr S0
    ldarg.s 4
    conv.u1
    ldsfld valuetype S0 Program::s15
    ldsfld valuetype S0 Program::s15
    ldsfld valuetype GS3`1<valuetype S0> Program::s18
    ldsfld valuetype GS3`1<valuetype S0> Program::s18
    ldc.i4.4
    newarr S0
    ldarg.s 7
    ldsfld valuetype S0 Program::s15
    ldarg.s 6
    ldarg.s 5
    call instance float64 valuetype GS3`1<valuetype S0>::M26<valuetype S0>(!!0, int32, int32, !0[], uint8, !0, !0, valuetype GS3`1<!0>, valuetype GS3`1<!0>, !0[], float64, !!0, float32, float32)
    call int64 Observe::Fold(int64, float64)
    ldarg.0
    ldstr "GS3`1<S0>::M26<S0> "
    call void Observe::Print(int64, string, string)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 9
    ldstr "input 0: "
    ldc.i4 -1503091989
    ldc.i4 1672675320
    ldc.i4 828488743
    ldc.i4 -1394939825
    ldc.r4 -0.25
    ldc.r4 -26.0
    ldc.r8 0.125
    ldc.r8 -36.0
    call void Driver::Run0(string, int32, int32, int32, int32, float32, float32, float64, float64)
    ldstr "input 1: "
    ldc.i4 554077748
    ldc.i4 -262144
    ldc.i4 777218751
    ldc.i4 -1385907156
    ldc.r4 0.4
    ldc.r4 -1032.6666
    ldc.r8 -473.3
    ldc.r8 -0.06720160481444333
    call void Driver::Run0(string, int32, int32, int32, int32, float32, float32, float64, float64)
    ldstr "input 2: "
    ldc.i4 -847005734
    ldc.i4 373631507
    ldc.i4 35850758
    ldc.i4 -586351863
    ldc.r4 2647.0
    ldc.r4 5.0
    ldc.r8 1.0
    ldc.r8 0.006018054162487462
    call void Driver::Run0(string, int32, int32, int32, int32, float32, float32, float64, float64)
    ldstr "input 3: "
    ldc.i4 2020842075
    ldc.i4 -2147483648
    ldc.i4.s 9
    ldc.i4 252645135
    ldc.r4 -8.0
    ldc.r4 (00 00 80 7F) /* inf */
    ldc.r8 -6.7
    ldc.r8 -18.5
    call void Driver::Run0(string, int32, int32, int32, int32, float32, float32, float64, float64)
    ldstr "input 4: "
    ldc.i4.s 9
    ldc.i4 204335377
    ldc.i4 257
    ldc.i4 4097
    ldc.r4 0.75
    ldc.r4 -292.25
    ldc.r8 128.00000000000003
    ldc.r8 0.0
    call void Driver::Run0(string, int32, int32, int32, int32, float32, float32, float64, float64)
    ret
  }
}
