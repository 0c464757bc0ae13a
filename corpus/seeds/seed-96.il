.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static int8 s11
  .field public static class C1 s12
  .field public static class G3`1<class C1> s13
  .field public static class G3`1<float32> s14
  .field public static class C5 s15

  .method public hidebysig static void Setup(int32, int32, int64, float32, float64) noinlining {
    ldarg.0
    conv.i1
    stsfld int8 Program::s11
    ldarg.1
    newobj instance void C1::.ctor(int32)
    stsfld class C1 Program::s12
    ldarg.2
    conv.u4
    ldarg.1
    conv.u1
    newobj instance void class G3`1<class C1>::.ctor(int32, uint8)
    stsfld class G3`1<class C1> Program::s13
    ldarg.0
    ldarg.1
    conv.u1
    newobj instance void class G3`1<float32>::.ctor(int32, uint8)
    stsfld class G3`1<float32> Program::s14
    ldarg.0
    newobj instance void C5::.ctor(int32)
    stsfld class C5 Program::s15
    ldsfld class G3`1<class C1> Program::s13
    volatile.
    ldsfld class G3`1<float32> Program::s14
    stfld !0 class G3`1<class C1>::f8
    ldsfld class G3`1<float32> Program::s14
    ldarg.3
    stfld !0 class G3`1<float32>::f8
    ret
  }

  .method public hidebysig static class GI2`1<class I0> M19(char, int32, int32, object, char, class G3`1<float32>) noinlining {
    .locals init ([0] uint32, [1] int32, [2] int32, [3] int32, [4] int32)
    ldarg.s 4
    ldarg.1
    ldc.i4 257
    add
    add
    stloc.1
    ldc.i4 -2147483646
    ldloc.0
    ldc.i4.s 127
    and
    conv.ovf.i1.un
    ldc.i4.1
    and
    ldc.i4.s -2
    mul
    sub
    stloc.2
    ldc.i4 -2147483644
    stloc.3
    br.s IL_005e
  IL_0024:
    ldc.i4.0
    stloc.s 4
    br.s IL_0038
  IL_0029:
    ldarg.s 4
    ldloc.1
    ldarg.2
    add
    add
    conv.u2
    starg.s 4
    ldloc.s 4
    ldc.i4.1
    add
    stloc.s 4
  IL_0038:
    ldloc.s 4
    ldc.i4.2
    ble.s IL_0029
    ldarg.0
    ldarg.1
    ldarg.s 4
    mul
    ldc.i4 -32767
    ldarg.s 4
    conv.u8
    conv.ovf.i8
    stsfld int64 Lazy16::z17
    ldc.i4 -255
    add
    xor
    xor
    starg.s 0
    ldloc.3
    ldc.i4.2
    sub
    stloc.3
  IL_005e:
    ldloc.3
    ldloc.2
    bge.s IL_0024
    ldsfld int64 Observe::trace
    ldarg.0
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.2
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.s 5
    call int64 Observe::Fold(int64, class G3`1<float32>)
    stsfld int64 Observe::trace
    ldarg.1
    ldarg.0
    ble.un.s IL_00a5
    ldsfld class G3`1<class C1> Program::s13
    br.s IL_00aa
  IL_00a5:
    ldsfld class C5 Program::s15
  IL_00aa:
    ret
  }
}

.class public interface abstract I0 {}

.class public C1 extends [mscorlib]System.Object
    implements I0 {
  .field public int32 f6

  .method public hidebysig specialname rtspecialname instance void .ctor(int32) {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ldarg.0
    ldarg.1
    stfld int32 C1::f6
    ret
  }
}

.class public interface abstract GI2`1<+ T> {}

.class public G3`1<T> extends C1
    implements I0, class GI2`1<!0> {
  .field public static float64 z4
  .field public int16 f7
  .field public !0 f8

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, uint8) {
    ldarg.0
    ldarg.2
    call instance void C1::.ctor(int32)
    ldarg.0
    ldarg.1
    conv.u2
    stfld int16 class G3`1<!0>::f7
    ret
  }

  .method public hidebysig static specialname rtspecialname void .cctor() {
    ldc.i4 -1180581708
    ldc.i4 8191
    and
    ldc.i4 -4096
    add
    conv.r8
    ldc.r8 0.5
    mul
    ldc.i4 1622904
    ldc.i4.s 17
    shr
    conv.r8
    ldc.r8 1.3
    mul
    rem
    stsfld float64 class G3`1<!0>::z4
    ret
  }
}

.class public C5 extends class G3`1<class C1>
    implements class GI2`1<float32> {
  .field public int64 f9
  .field public int64 f10

  .method public hidebysig specialname rtspecialname instance void .ctor(int32) {
    ldarg.0
    ldarg.1
    ldarg.1
    conv.u1
    call instance void class G3`1<class C1>::.ctor(int32, uint8)
    ldarg.0
    ldc.i8 -8388608
    ldarg.1
    conv.i8
    xor
    stfld int64 C5::f9
    ldarg.0
    ldarg.1
    conv.u8
    ldc.i8 9223372036854775807
    and
    ldarg.1
    conv.i8
    ldc.i4.1
    shr.un
    add.ovf.un
    stfld int64 C5::f10
    ret
  }
}

.class public abstract sealed Observe extends [mscorlib]System.Object {
  .field public static int64 trace

  .method public hidebysig static int64 Fold(int64, class C1) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_0016
    ldarg.1
    ldfld int32 C1::f6
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_0016:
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

  .method public hidebysig static int64 Fold(int64, class G3`1<float32>) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_0028
    ldarg.1
    call int64 Observe::Fold(int64, class C1)
    ldarg.1
    ldfld int16 class G3`1<float32>::f7
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld !0 class G3`1<float32>::f8
    conv.r8
    call int64 Observe::Fold(int64, float64)
  IL_0028:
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

  .method public hidebysig static int64 Fold(int64, class G3`1<class C1>) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_0031
    ldarg.1
    call int64 Observe::Fold(int64, class C1)
    ldarg.1
    ldfld int16 class G3`1<class C1>::f7
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld !0 class G3`1<class C1>::f8
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_0031:
    ret
  }

  .method public hidebysig static int64 Fold(int64, class C5) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_002c
    ldarg.1
    call int64 Observe::Fold(int64, class G3`1<class C1>)
    ldarg.1
    ldfld int64 C5::f9
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld int64 C5::f10
    add
    ldc.i8 1000000007
    mul
  IL_002c:
    ret
  }

  .method public hidebysig static int64 State() noinlining {
    ldc.i8 0
    ldsfld int8 Program::s11
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldsfld class C1 Program::s12
    call int64 Observe::Fold(int64, class C1)
    ldsfld class G3`1<class C1> Program::s13
    call int64 Observe::Fold(int64, class G3`1<class C1>)
    ldsfld class G3`1<float32> Program::s14
    call int64 Observe::Fold(int64, class G3`1<float32>)
    ldsfld class C5 Program::s15
    call int64 Observe::Fold(int64, class C5)
    ret
  }
}

.class public abstract sealed Lazy16 extends [mscorlib]System.Object {
  .field public static int64 z17
  .field public static int32 z18

  .method public hidebysig static specialname rtspecialname void .cctor() {
    .locals init ([0] int8)
    volatile.
    ldsfld int8 Program::s11
    stloc.0
    ldsfld int64 Observe::trace
    ldloc.0
    conv.i8
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldloc.0
    conv.ovf.u8.un
    stsfld int64 Lazy16::z17
    ldc.i4.6
    ldloc.0
    and
    stsfld int32 Lazy16::z18
    ret
  }
}

.class public abstract sealed Driver extends [mscorlib]System.Object {
  .method public hidebysig static void Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64) noinlining {
    ldc.i8 0
    ldarg.1
    ldarg.2
    ldarg.s 7
    ldarg.s 9
    ldarg.s 10
    call void Program::Setup(int32, int32, int64, float32, float64)
    ldarg.0
    ldstr "small methods "
    call void Observe::Print(int64, string, string)
    call int64 Observe::State()
    ldarg.0
    ldstr "state after small methods "
    call void Observe::Print(int64, string, string)
    ldc.i8 0
    ldarg.2
    conv.u2
    ldarg.3
    ldarg.s 4
    ldsfld class C1 Program::s12
    ldarg.1
    conv.u2
    ldsfld class G3`1<float32> Program::s14
    call class GI2`1<class I0> Program::M19(char, int32, int32, object, char, class G3`1<float32>)
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.0
    ldstr "M19 "
    call void Observe::Print(int64, string, string)
    call int64 Observe::State()
    ldarg.0
    ldstr "state after M19 "
    call void Observe::Print(int64, string, string)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 12
    ldstr "input 0: "
    ldc.i4 -1486909564
    ldc.i4 -1385201785
    ldc.i4 75205183
    ldc.i4 -940400395
    ldc.i8 -2534996382683588165
    ldc.i8 150215954176925059
    ldc.i8 1851045997816725524
    ldc.r4 -8.875
    ldc.r4 682.0
    ldc.r8 1.7913741223671014
    ldc.r8 11.75
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64)
    ldstr "input 1: "
    ldc.i4.6
    ldc.i4 -923149895
    ldc.i4 -1951394271
    ldc.i4 2031935265
    ldc.i8 7570235679740498572
    ldc.i8 -7137276292690998581
    ldc.i8 -8192
    ldc.r4 0.001003009
    ldc.r4 0.91
    ldc.r8 -0.003009027081243731
    ldc.r8 1.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64)
    ldstr "input 2: "
    ldc.i4 -1750609186
    ldc.i4 99681410
    ldc.i4 -1550896726
    ldc.i4 -737446719
    ldc.i8 -657740744743716400
    ldc.i8 6351238912431520278
    ldc.i8 6431598144317294607
    ldc.r4 2.444333
    ldc.r4 -5.7
    ldc.r8 1.0
    ldc.r8 9007199254740992.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64)
    ldstr "input 3: "
    ldc.i4 -1897856301
    ldc.i4 2139062143
    ldc.i4 -256
    ldc.i4 2147483647
    ldc.i8 -3770388810353100422
    ldc.i8 7838535637914726146
    ldc.i8 -9223372036854775807
    ldc.r4 -2.6930792
    ldc.r4 2.3333333
    ldc.r8 257.0
    ldc.r8 0.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64)
    ldstr "input 4: "
    ldc.i4 32767
    ldc.i4 -1431655766
    ldc.i4 128
    ldc.i4 2139062143
    ldc.i8 -536870911
    ldc.i8 256
    ldc.i8 -3329877522586982508
    ldc.r4 -2.0
    ldc.r4 3.4744232
    ldc.r8 -1.7976931348623157e+308
    ldc.r8 8.75
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64)
    ret
  }
}
