.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static valuetype S0 s12
  .field public static valuetype GS3`1<int64> s13
  .field public static valuetype GS3`1<object> s14
  .field public static valuetype GS3`1<valuetype S0> s15
  .field public static class C2 s16
  .field public static class G6`1<object> s17
  .field public static class G6`1<valuetype S0> s18
  .field public static class G6`1<class C2> s19

  .method public hidebysig static void Setup(int32, int32, int64, native int, float32) noinlining {
    ldc.i4.7
    ldc.i4 -753272
    ldarg.0
    conv.i8
    newobj instance void S0::.ctor(int32, int32, int64)
    stsfld valuetype S0 Program::s12
    ldarg.1
    ldarg.3
    newobj instance void valuetype GS3`1<int64>::.ctor(int32, native int)
    stsfld valuetype GS3`1<int64> Program::s13
    ldarg.0
    ldarg.0
    conv.i
    newobj instance void valuetype GS3`1<object>::.ctor(int32, native int)
    stsfld valuetype GS3`1<object> Program::s14
    ldarg.0
    ldarg.2
    conv.i
    newobj instance void valuetype GS3`1<valuetype S0>::.ctor(int32, native int)
    stsfld valuetype GS3`1<valuetype S0> Program::s15
    ldarg.1
    newobj instance void C2::.ctor(int32)
    stsfld class C2 Program::s16
    ldarg.0
    newobj instance void class G6`1<object>::.ctor(int32)
    stsfld class G6`1<object> Program::s17
    ldarg.0
    newobj instance void class G6`1<valuetype S0>::.ctor(int32)
    stsfld class G6`1<valuetype S0> Program::s18
    ldarg.0
    newobj instance void class G6`1<class C2>::.ctor(int32)
    stsfld class G6`1<class C2> Program::s19
    ldsflda valuetype GS3`1<int64> Program::s13
    ldarg.3
    conv.u8
    stfld !0 valuetype GS3`1<int64>::f5
    ldsflda valuetype GS3`1<object> Program::s14
    ldsfld class C2 Program::s16
    stfld !0 valuetype GS3`1<object>::f5
    ldsflda valuetype GS3`1<valuetype S0> Program::s15
    ldsfld valuetype S0 Program::s12
    stfld !0 valuetype GS3`1<valuetype S0>::f5
    ldsfld class C2 Program::s16
    ldsfld class C2 Program::s16
    stfld class C2 C2::f9
    ldsfld class G6`1<object> Program::s17
    ldsfld class C2 Program::s16
    stfld !0 class G6`1<object>::f11
    ldsfld class G6`1<valuetype S0> Program::s18
    ldsfld valuetype S0 Program::s12
    stfld !0 class G6`1<valuetype S0>::f11
    ldsfld class G6`1<class C2> Program::s19
    ldsfld class C2 Program::s16
    stfld !0 class G6`1<class C2>::f11
    ret
  }

  .method public hidebysig static native int M23<U>(native int, native int, !!0, uint64, int32) noinlining {
    .locals init ([0] uint32, [1] int64)
    ldloc.0
    ldarga.s 0
    ldind.i
    conv.i4
    add
    stloc.0
    .try {
      ldsfld valuetype GS3`1<object> Program::s14
      box valuetype GS3`1<object>
      unbox valuetype GS3`1<object>
      ldobj valuetype GS3`1<object>
      stsfld valuetype GS3`1<object> Program::s14
      ldarg.2
      starg.s 2
      ldarg.3
      ldloc.1
      ldloc.1
      ldc.i8 8
      mul
      add
      ldc.i8 -9223372036854775808
      div
      sub
      starg.s 3
      ldarg.s 4
      conv.u
      ldc.i4.3
      conv.i
      and
      ldc.i8 4215809601661299
      conv.i
      add
      ldc.i8 4215809601661301
      conv.i
      ceq
      conv.i8
      starg.s 3
      leave.s IL_0088
    } catch [mscorlib]System.NullReferenceException {
      pop
      ldarg.0
      ldc.i8 -9223372036854775805
      conv.i
      and
      ldc.i4.2
      conv.i
      sub
      ldarg.0
      ldc.i8 -9223372036854775805
      conv.i
      and
      ldc.i4.2
      conv.i
      sub
      or
      conv.i8
      call void Observe::Trace(int64)
      leave.s IL_0088
    }
  IL_0088:
    ldsfld int64 Observe::trace
    ldarg.1
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.2
    box !!0
    call int64 Observe::FoldBox(int64, object)
    ldarg.3
    add
    ldc.i8 1000000007
    mul
    ldloc.0
    conv.i8
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldc.i4 256
    conv.i
    ldarg.s 4
    conv.i
    sub
    ret
  }
}

.class public sequential sealed S0 extends [mscorlib]System.ValueType {
  .size 520
  .field public uint32 f1

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, int32, int64) {
    ldarg.0
    initobj S0
    ldarg.0
    ldarg.1
    ldc.i4.s 127
    and
    conv.ovf.i1.un
    stfld uint32 S0::f1
    ret
  }

  .method public hidebysig instance uint8 H20(int64) aggressiveinlining {
    .locals init ([0] int32)
    ldarg.1
    conv.i4
    ldarg.1
    conv.i4
    ldarg.1
    conv.u4
    cgt
    add
    stloc.0
    ldloc.0
    ldc.i4.7
    shl
    ldloc.0
    ldc.i4.s 25
    shr.un
    add
    conv.u1
    ret
  }
}

.class public C2 extends [mscorlib]System.Object {
  .field public int16 f7
  .field public uint32 f8
  .field public class C2 f9

  .method public hidebysig specialname rtspecialname instance void .ctor(int32) {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ldarg.0
    ldarg.1
    ldarg.1
    sub
    stfld int16 C2::f7
    ldarg.0
    ldarg.1
    conv.u4
    stfld uint32 C2::f8
    ret
  }
}

.class public sequential sealed GS3`1<T> extends [mscorlib]System.ValueType {
  .field public uint8 f4
  .field public !0 f5

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, native int) {
    ldarg.0
    initobj valuetype GS3`1<!0>
    ldarg.0
    ldarg.1
    conv.u1
    stfld uint8 valuetype GS3`1<!0>::f4
    ret
  }
}

.class public G6`1<T> extends [mscorlib]System.Object {
  .field public float32 f10
  .field public !0 f11

  .method public hidebysig specialname rtspecialname instance void .ctor(int32) {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ldarg.0
    ldarg.1
    conv.i8
    ldc.i4.s 49
    shr
    conv.r4
    ldc.r4 1.9
    mul
    stfld float32 class G6`1<!0>::f10
    ret
  }
}

.class public abstract sealed Observe extends [mscorlib]System.Object {
  .field public static int64 trace

  .method public hidebysig static void Trace(int64) noinlining {
    ldsfld int64 Observe::trace
    ldarg.0
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ret
  }

  .method public hidebysig static int64 Fold(int64, valuetype S0) noinlining {
    ldarg.0
    ldarga.s 1
    ldfld uint32 S0::f1
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ret
  }

  .method public hidebysig static int64 FoldBox(int64, object) noinlining {
    ldarg.0
    ldarg.1
    isinst int64
    brfalse.s IL_001a
    ldarg.1
    unbox.any int64
    add
    ldc.i8 1000000007
    mul
  IL_001a:
    ldarg.1
    isinst S0
    brfalse.s IL_002d
    ldarg.1
    unbox.any S0
    call int64 Observe::Fold(int64, valuetype S0)
  IL_002d:
    ldarg.1
    ldnull
    cgt.un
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

  .method public hidebysig static int64 Fold(int64, valuetype GS3`1<int64>) noinlining {
    ldarg.0
    ldarga.s 1
    ldfld uint8 valuetype GS3`1<int64>::f4
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld !0 valuetype GS3`1<int64>::f5
    add
    ldc.i8 1000000007
    mul
    ret
  }

  .method public hidebysig static int64 Fold(int64, valuetype GS3`1<object>) noinlining {
    ldarg.0
    ldarga.s 1
    ldfld uint8 valuetype GS3`1<object>::f4
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld !0 valuetype GS3`1<object>::f5
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ret
  }

  .method public hidebysig static int64 Fold(int64, valuetype GS3`1<valuetype S0>) noinlining {
    ldarg.0
    ldarga.s 1
    ldfld uint8 valuetype GS3`1<valuetype S0>::f4
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld !0 valuetype GS3`1<valuetype S0>::f5
    call int64 Observe::Fold(int64, valuetype S0)
    ret
  }

  .method public hidebysig static int64 Fold(int64, class C2) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_003d
    ldarg.1
    ldfld int16 C2::f7
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld uint32 C2::f8
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld class C2 C2::f9
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_003d:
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

  .method public hidebysig static int64 Fold(int64, class G6`1<object>) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_0025
    ldarg.1
    ldfld float32 class G6`1<object>::f10
    conv.r8
    call int64 Observe::Fold(int64, float64)
    ldarg.1
    ldfld !0 class G6`1<object>::f11
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_0025:
    ret
  }

  .method public hidebysig static int64 Fold(int64, class G6`1<valuetype S0>) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_001b
    ldarg.1
    ldfld float32 class G6`1<valuetype S0>::f10
    conv.r8
    call int64 Observe::Fold(int64, float64)
    ldarg.1
    ldfld !0 class G6`1<valuetype S0>::f11
    call int64 Observe::Fold(int64, valuetype S0)
  IL_001b:
    ret
  }

  .method public hidebysig static int64 Fold(int64, class G6`1<class C2>) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_0025
    ldarg.1
    ldfld float32 class G6`1<class C2>::f10
    conv.r8
    call int64 Observe::Fold(int64, float64)
    ldarg.1
    ldfld !0 class G6`1<class C2>::f11
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_0025:
    ret
  }

  .method public hidebysig static int64 State() noinlining {
    ldc.i8 0
    ldsfld valuetype S0 Program::s12
    call int64 Observe::Fold(int64, valuetype S0)
    ldsfld valuetype GS3`1<int64> Program::s13
    call int64 Observe::Fold(int64, valuetype GS3`1<int64>)
    ldsfld valuetype GS3`1<object> Program::s14
    call int64 Observe::Fold(int64, valuetype GS3`1<object>)
    ldsfld valuetype GS3`1<valuetype S0> Program::s15
    call int64 Observe::Fold(int64, valuetype GS3`1<valuetype S0>)
    ldsfld class C2 Program::s16
    call int64 Observe::Fold(int64, class C2)
    ldsfld class G6`1<object> Program::s17
    call int64 Observe::Fold(int64, class G6`1<object>)
    ldsfld class G6`1<valuetype S0> Program::s18
    call int64 Observe::Fold(int64, class G6`1<valuetype S0>)
    ldsfld class G6`1<class C2> Program::s19
    call int64 Observe::Fold(int64, class G6`1<class C2>)
    ret
  }
}

.class public sealed D21 extends [mscorlib]System.MulticastDelegate {
  .method public hidebysig specialname rtspecialname instance void .ctor(object, native int) runtime {}

  .method public hidebysig newslot virtual instance uint8 Invoke(int64) runtime {}
}

.class public sealed D22 extends [mscorlib]System.MulticastDelegate {
  .method public hidebysig specialname rtspecialname instance void .ctor(object, native int) runtime {}

  .method public hidebysig newslot virtual instance uint8 Invoke(int64) runtime {}
}

.class public abstract sealed Driver extends [mscorlib]System.Object {
  .method public hidebysig static void Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32) noinlining {
    ldc.i8 0
    ldarg.1
    ldarg.2
    ldarg.s 7
    ldarg.s 5
    conv.i
    ldarg.s 8
    call void Program::Setup(int32, int32, int64, native int, float32)
    ldsflda valuetype S0 Program::s12
    ldarg.s 7
    call instance uint8 S0::H20(int64)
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
    ldarg.s 5
    conv.i
    ldarg.s 6
    conv.i
    ldsfld class C2 Program::s16
    ldarg.s 7
    ldarg.2
    call native int Program::M23<object>(native int, native int, !!0, uint64, int32)
    conv.i8
    ldarg.0
    ldstr "M23<object> "
    call void Observe::Print(int64, string, string)
    call int64 Observe::State()
    ldarg.0
    ldstr "state after M23<object> "
    call void Observe::Print(int64, string, string)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 10
    ldstr "input 0: "
    ldc.i4 -1441795769
    ldc.i4 1436758776
    ldc.i4 5839179
    ldc.i4 -70068557
    ldc.i8 8844610027152461986
    ldc.i8 -330779398161326143
    ldc.i8 5391507362484366948
    ldc.r4 956.6667
    ldc.r4 0.5
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 1: "
    ldc.i4 2060385508
    ldc.i4 -779883964
    ldc.i4 -221110849
    ldc.i4 1024309121
    ldc.i8 -2069198122977911995
    ldc.i8 860698855270008659
    ldc.i8 -7560767772506369595
    ldc.r4 -0.2
    ldc.r4 0.33333334
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 2: "
    ldc.i4 -1858714047
    ldc.i4 1196600954
    ldc.i4.8
    ldc.i4 -1270898459
    ldc.i8 3488083205408
    ldc.i8 -2142368238300330480
    ldc.i8 -142042855593
    ldc.r4 934.0
    ldc.r4 18.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 3: "
    ldc.i4 -1384334668
    ldc.i4 170
    ldc.i4.6
    ldc.i4 2051684319
    ldc.i8 -9032270751008288890
    ldc.i8 -2589249270747726006
    ldc.i8 24
    ldc.r4 -6.0
    ldc.r4 0.028084252
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 4: "
    ldc.i4 -2147483647
    ldc.i4.3
    ldc.i4.8
    ldc.i4 -524250516
    ldc.i8 9129985263511697413
    ldc.i8 -4294967297
    ldc.i8 2878025783478
    ldc.r4 1.0
    ldc.r4 4.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ret
  }
}
