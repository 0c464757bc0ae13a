.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static native uint s12
  .field public static valuetype S1 s13
  .field public static class C6 s14
  .field public static class G8`1<uint8> s15
  .field public static class G8`1<class C6> s16
  .field public static class GI7`1<class I0>[] s17
  .field public static class GI7`1<class I0>[][0...,0...] s18

  .method public hidebysig static void Setup(int32, int32, int64, native int) noinlining {
    ldarg.3
    ldarg.1
    conv.i
    add
    stsfld native uint Program::s12
    ldarg.0
    newobj instance void S1::.ctor(int32)
    stsfld valuetype S1 Program::s13
    ldarg.2
    conv.i4
    newobj instance void C6::.ctor(int32)
    stsfld class C6 Program::s14
    ldc.i4 -1350745108
    ldarg.0
    ldarg.3
    conv.u8
    newobj instance void class G8`1<uint8>::.ctor(int32, int32, int64)
    stsfld class G8`1<uint8> Program::s15
    ldarg.1
    ldarg.0
    ldc.i4 2147483647
    conv.i8
    newobj instance void class G8`1<class C6>::.ctor(int32, int32, int64)
    stsfld class G8`1<class C6> Program::s16
    ldarg.0
    ldc.i4.3
    and
    ldc.i4.4
    add
    newarr class GI7`1<class I0>
    dup
    ldc.i4.0
    ldsfld class G8`1<class C6> Program::s16
    stelem.ref
    dup
    ldc.i4.2
    ldsfld class G8`1<class C6> Program::s16
    stelem.ref
    dup
    ldc.i4.3
    ldsfld class G8`1<class C6> Program::s16
    stelem.ref
    stsfld class GI7`1<class I0>[] Program::s17
    ldc.i4.2
    ldc.i4.2
    newobj instance void class GI7`1<class I0>[][0...,0...]::.ctor(int32, int32)
    dup
    ldc.i4.0
    ldc.i4.0
    ldsfld class GI7`1<class I0>[] Program::s17
    call instance void class GI7`1<class I0>[][0...,0...]::Set(int32, int32, class GI7`1<class I0>[])
    dup
    ldc.i4.0
    ldc.i4.1
    ldsfld class GI7`1<class I0>[] Program::s17
    call instance void class GI7`1<class I0>[][0...,0...]::Set(int32, int32, class GI7`1<class I0>[])
    dup
    ldc.i4.0
    ldc.i4.0
    ldsfld class GI7`1<class I0>[] Program::s17
    call instance void class GI7`1<class I0>[][0...,0...]::Set(int32, int32, class GI7`1<class I0>[])
    stsfld class GI7`1<class I0>[][0...,0...] Program::s18
    ldsfld class G8`1<uint8> Program::s15
    ldarg.3
    conv.i4
    stfld !0 class G8`1<uint8>::f11
    ldsfld class G8`1<class C6> Program::s16
    ldsfld class C6 Program::s14
    stfld !0 class G8`1<class C6>::f11
    ret
  }

  .method public hidebysig static native uint H22(valuetype S1, native uint, class GI7`1<class I0>[], native int, valuetype S1, int64, int8, object, int64) noinlining {
    .locals init ([0] class GI7`1<class I0>[], [1] int32, [2] class GI7`1<class I0>)
    ldarg.2
    stloc.0
    ldarga.s 4
    ldfld int64 S1::f2
    conv.u4
    ldc.i4.s 29
    shr.un
    ldc.i4.1
    sub
    stloc.1
    ldloc.1
    ldloc.0
    ldlen
    conv.i4
    bge.un.s IL_0034
    ldloc.0
    ldloc.1
    ldelem.ref
    stloc.2
    ldsfld int64 Observe::trace
    ldloc.2
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
  IL_0034:
    ldsfld int64 Observe::trace
    ldarg.0
    call int64 Observe::Fold(int64, valuetype S1)
    ldarg.1
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.3
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.s 4
    call int64 Observe::Fold(int64, valuetype S1)
    ldarg.s 5
    add
    ldc.i8 1000000007
    mul
    ldarg.s 6
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.s 8
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldarg.1
    ldc.i4.1
    shr
    ldarg.3
    ldc.i4.1
    shr
    add.ovf
    ret
  }
}

.class public interface abstract I0 {}

.class public sealed S1 extends [mscorlib]System.ValueType
    implements I0 {
  .field public int64 f2
  .field public int32 f3
  .field public native int f4
  .field public bool f5

  .method public hidebysig specialname rtspecialname instance void .ctor(int32) {
    ldarg.0
    initobj S1
    ldarg.0
    ldarg.1
    conv.u8
    ldc.i8 -7019333068153496435
    xor
    stfld int64 S1::f2
    ldarg.0
    ldarg.1
    ldc.i4.8
    shr
    ldarg.1
    conv.i1
    mul.ovf
    stfld int32 S1::f3
    ldarg.0
    ldarg.1
    conv.i
    stfld native int S1::f4
    ldarg.0
    ldarg.1
    ldarg.1
    mul
    ldc.i4.1
    and
    stfld bool S1::f5
    ret
  }

  .method public hidebysig instance int8 M24(int64, class GI7`1<class I0>, class D23) noinlining {
    ldarg.1
    conv.i
    ldc.i4.s 62
    shr.un
    ldc.i8 468383727934092630
    conv.i
    add
    ldc.i8 468383727934092632
    conv.i
    clt.un
    brtrue.s IL_0025
    ldsfld class GI7`1<class I0>[] Program::s17
    br.s IL_002a
  IL_0025:
    ldsfld class GI7`1<class I0>[] Program::s17
  IL_002a:
    ldlen
    conv.u4
    conv.i1
    ret
  }
}

.class public C6 extends [mscorlib]System.Object
    implements I0 {
  .field public int64 f10

  .method public hidebysig specialname rtspecialname instance void .ctor(int32) {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ldarg.0
    ldarg.1
    conv.i8
    stfld int64 C6::f10
    ret
  }
}

.class public interface abstract GI7`1<+ T> {}

.class public G8`1<T> extends C6
    implements I0, class GI7`1<!0> {
  .field public static int64 z9
  .field public !0 f11

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, int32, int64) {
    ldarg.0
    ldarg.1
    call instance void C6::.ctor(int32)
    ret
  }

  .method public hidebysig static specialname rtspecialname void .cctor() {
    ldc.i8 1
    ldc.i4.s 126
    conv.i8
    rem
    stsfld int64 class G8`1<!0>::z9
    ret
  }
}

.class public abstract sealed Observe extends [mscorlib]System.Object {
  .field public static int64 trace

  .method public hidebysig static int64 Fold(int64, valuetype S1) noinlining {
    ldarg.0
    ldarga.s 1
    ldfld int64 S1::f2
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld int32 S1::f3
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld native int S1::f4
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld bool S1::f5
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

  .method public hidebysig static int64 Fold(int64, class C6) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_0015
    ldarg.1
    ldfld int64 C6::f10
    add
    ldc.i8 1000000007
    mul
  IL_0015:
    ret
  }

  .method public hidebysig static int64 Fold(int64, class G8`1<uint8>) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_001c
    ldarg.1
    call int64 Observe::Fold(int64, class C6)
    ldarg.1
    ldfld !0 class G8`1<uint8>::f11
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_001c:
    ret
  }

  .method public hidebysig static int64 Fold(int64, class G8`1<class C6>) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_001f
    ldarg.1
    call int64 Observe::Fold(int64, class C6)
    ldarg.1
    ldfld !0 class G8`1<class C6>::f11
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_001f:
    ret
  }

  .method public hidebysig static int64 Fold(int64, class GI7`1<class I0>[]) noinlining {
    .locals init ([0] int32)
    ldarg.0
    ldarg.1
    brfalse.s IL_0024
  IL_0004:
    ldarg.1
    ldloc.0
    ldelem class GI7`1<class I0>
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

  .method public hidebysig static int64 Fold(int64, class GI7`1<class I0>[][0...,0...]) noinlining {
    .locals init ([0] int32)
    ldarg.0
    ldarg.1
    brfalse.s IL_0025
  IL_0004:
    ldarg.1
    ldloc.0
    ldc.i4.0
    shr
    ldc.i4.1
    and
    ldc.i4.0
    add
    ldloc.0
    ldc.i4.1
    shr
    ldc.i4.1
    and
    ldc.i4.0
    add
    call instance class GI7`1<class I0>[] class GI7`1<class I0>[][0...,0...]::Get(int32, int32)
    call int64 Observe::Fold(int64, class GI7`1<class I0>[])
    ldloc.0
    ldc.i4.1
    add
    dup
    stloc.0
    ldc.i4.4
    blt.s IL_0004
  IL_0025:
    ret
  }

  .method public hidebysig static int64 State() noinlining {
    ldc.i8 0
    ldsfld native uint Program::s12
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldsfld valuetype S1 Program::s13
    call int64 Observe::Fold(int64, valuetype S1)
    ldsfld class C6 Program::s14
    call int64 Observe::Fold(int64, class C6)
    ldsfld class G8`1<uint8> Program::s15
    call int64 Observe::Fold(int64, class G8`1<uint8>)
    ldsfld class G8`1<class C6> Program::s16
    call int64 Observe::Fold(int64, class G8`1<class C6>)
    ldsfld class GI7`1<class I0>[] Program::s17
    call int64 Observe::Fold(int64, class GI7`1<class I0>[])
    ldsfld class GI7`1<class I0>[][0...,0...] Program::s18
    call int64 Observe::Fold(int64, class GI7`1<class I0>[][0...,0...])
    ret
  }
}

.class public abstract sealed Lazy19 extends [mscorlib]System.Object {
  .field public static uint64 z20
  .field public static native int z21

  .method public hidebysig static specialname rtspecialname void .cctor() {
    .locals init ([0] native uint)
    ldsfld native uint Program::s12
    stloc.0
    ldsfld int64 Observe::trace
    ldloc.0
    conv.i8
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldloc.0
    ldloc.0
    xor
    stsfld native uint Program::s12
    ldloc.0
    conv.u8
    ldc.i8 1013314848211240432
    rem
    stsfld uint64 Lazy19::z20
    ldloc.0
    conv.i8
    conv.u
    stsfld native int Lazy19::z21
    ret
  }
}

.class public sealed D23 extends [mscorlib]System.MulticastDelegate {
  .method public hidebysig specialname rtspecialname instance void .ctor(object, native int) runtime {}

  .method public hidebysig newslot virtual instance native uint Invoke(valuetype S1, native uint, class GI7`1<class I0>[], native int, valuetype S1, int64, int8, object, int64) runtime {}
}

.class public abstract sealed Driver extends [mscorlib]System.Object {
  .method public hidebysig static void Run0(string, int32, int32, int32, int32, int64, int64, int64) noinlining {
    .maxstack 10
    ldc.i8 0
    ldarg.1
    ldarg.2
    ldarg.s 7
    ldarg.s 5
    conv.i
    call void Program::Setup(int32, int32, int64, native int)
    ldsfld valuetype S1 Program::s13
    ldarg.s 6
    conv.u
    ldsfld class GI7`1<class I0>[] Program::s17
    ldarg.s 7
    conv.i
    ldsfld valuetype S1 Program::s13
    ldarg.s 5
    ldarg.s 4
    conv.i1
    ldsfld class C6 Program::s14
    ldarg.s 7
    call native uint Program::H22(valuetype S1, native uint, class GI7`1<class I0>[], native int, valuetype S1, int64, int8, object, int64)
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
    ldsflda valuetype S1 Program::s13
    ldarg.s 5
    ldsfld class G8`1<class C6> Program::s16
    ldnull
    ldftn native uint Program::H22(valuetype S1, native uint, class GI7`1<class I0>[], native int, valuetype S1, int64, int8, object, int64)
    newobj instance void D23::.ctor(object, native int)
    call instance int8 S1::M24(int64, class GI7`1<class I0>, class D23)
    conv.i8
    ldarg.0
    ldstr "S1::M24 "
    call void Observe::Print(int64, string, string)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    ldstr "input 0: "
    ldc.i4 -948972751
    ldc.i4 2037536613
    ldc.i4 137673827
    ldc.i4 -235578020
    ldc.i8 -8631898169376375733
    ldc.i8 -6569222361784323775
    ldc.i8 5665678774217910885
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64)
    ldstr "input 1: "
    ldc.i4 1282594569
    ldc.i4 1934962700
    ldc.i4 833214392
    ldc.i4.7
    ldc.i8 9218476471990437548
    ldc.i8 634377846851021484
    ldc.i8 -7885337008524641503
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64)
    ldstr "input 2: "
    ldc.i4 -368079459
    ldc.i4 122773048
    ldc.i4 -2049481914
    ldc.i4 -1592481792
    ldc.i8 8818041361198781349
    ldc.i8 -134217728
    ldc.i8 -2028901476399587381
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64)
    ldstr "input 3: "
    ldc.i4.s -128
    ldc.i4.0
    ldc.i4 1939148282
    ldc.i4 -387256610
    ldc.i8 -32767
    ldc.i8 -5559290180637045488
    ldc.i8 5
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64)
    ldstr "input 4: "
    ldc.i4 1431655765
    ldc.i4 -517886103
    ldc.i4 2139062143
    ldc.i4 167598544
    ldc.i8 8416199104466580316
    ldc.i8 -9223372036854775808
    ldc.i8 4503599627370496
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64)
    ret
  }
}
