.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static uint32 s9
  .field public static valuetype [mscorlib]System.Nullable`1<float64> s10
  .field public static class C2 s11
  .field public static class G4`1<valuetype [mscorlib]System.Nullable`1<float64>> s12
  .field public static class G4`1<class C2> s13
  .field public static class C2 s14

  .method public hidebysig static void Setup(int32, int32, int64, native int, float32, float64) noinlining {
    ldarg.1
    ldarg.0
    mul
    stsfld uint32 Program::s9
    ldarg.s 5
    conv.r4
    newobj instance void valuetype [mscorlib]System.Nullable`1<float64>::.ctor(!0)
    stsfld valuetype [mscorlib]System.Nullable`1<float64> Program::s10
    ldc.i4.s -75
    ldarg.3
    conv.i8
    newobj instance void C2::.ctor(int32, int64)
    stsfld class C2 Program::s11
    ldc.i4 -433368680
    ldarg.0
    ldarg.2
    conv.u4
    conv.u2
    newobj instance void class G4`1<valuetype [mscorlib]System.Nullable`1<float64>>::.ctor(int32, uint32, uint16)
    stsfld class G4`1<valuetype [mscorlib]System.Nullable`1<float64>> Program::s12
    ldarg.1
    ldarg.0
    ldarg.1
    conv.u2
    newobj instance void class G4`1<class C2>::.ctor(int32, uint32, uint16)
    stsfld class G4`1<class C2> Program::s13
    ldc.i4 -1533758490
    ldarg.2
    newobj instance void C2::.ctor(int32, int64)
    stsfld class C2 Program::s14
    ldsfld class G4`1<valuetype [mscorlib]System.Nullable`1<float64>> Program::s12
    ldsfld valuetype [mscorlib]System.Nullable`1<float64> Program::s10
    stfld !0 class G4`1<valuetype [mscorlib]System.Nullable`1<float64>>::f8
    ldsfld class G4`1<class C2> Program::s13
    ldsfld class C2 Program::s11
    stfld !0 class G4`1<class C2>::f8
    ret
  }

  .method public hidebysig static class G4`1<valuetype [mscorlib]System.Nullable`1<float64>> H15(class GI3`1<valuetype [mscorlib]System.Nullable`1<float64>>, int64) aggressiveinlining {
    ldsfld class G4`1<valuetype [mscorlib]System.Nullable`1<float64>> Program::s12
    ret
  }

  .method public hidebysig static vararg float64 H17(int32) aggressiveinlining {
    .locals init ([0] valuetype [mscorlib]System.ArgIterator, [1] int32, [2] typedref)
    ldloca.s 0
    arglist
    call instance void valuetype [mscorlib]System.ArgIterator::.ctor(valuetype [mscorlib]System.RuntimeArgumentHandle)
  IL_0009:
    ldloca.s 0
    call instance int32 valuetype [mscorlib]System.ArgIterator::GetRemainingCount()
    brfalse.s IL_0063
    ldloca.s 0
    call instance typedref valuetype [mscorlib]System.ArgIterator::GetNextArg()
    stloc.2
    ldloc.2
    refanytype
    call class [mscorlib]System.Type [mscorlib]System.Type::GetTypeFromHandle(valuetype [mscorlib]System.RuntimeTypeHandle)
    ldtoken int32
    call class [mscorlib]System.Type [mscorlib]System.Type::GetTypeFromHandle(valuetype [mscorlib]System.RuntimeTypeHandle)
    bne.un.s IL_003d
    ldloc.2
    refanyval int32
    ldobj int32
    ldarg.0
    xor
    starg.s 0
  IL_003d:
    ldloc.2
    refanytype
    call class [mscorlib]System.Type [mscorlib]System.Type::GetTypeFromHandle(valuetype [mscorlib]System.RuntimeTypeHandle)
    ldtoken int64
    call class [mscorlib]System.Type [mscorlib]System.Type::GetTypeFromHandle(valuetype [mscorlib]System.RuntimeTypeHandle)
    bne.un.s IL_0061
    ldloc.2
    refanyval int64
    ldobj int64
    conv.i4
    ldarg.0
    add
    starg.s 0
  IL_0061:
    br.s IL_0009
  IL_0063:
    ldsfld int64 Observe::trace
    ldarg.0
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldloc.1
    conv.i8
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldarg.0
    ldloc.1
    cgt.un
    brtrue.s IL_0098
    ldc.r8 60.4
    br.s IL_00b1
  IL_0098:
    ldarg.0
    ldc.i4 32767
    and
    ldc.i4 -16384
    add
    conv.r8
    ldc.r8 1.3
    mul
    neg
  IL_00b1:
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

.class public sealed E0 extends [mscorlib]System.Enum {
  .field public specialname rtspecialname uint16 value__
}

.class public interface abstract I1 {}

.class public sealed C2 extends [mscorlib]System.Object
    implements I1 {
  .field public valuetype E0 f6

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, int64) {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ldarg.0
    ldarg.1
    conv.u1
    conv.u2
    stfld valuetype E0 C2::f6
    ret
  }

  .method public hidebysig instance native int M18<(I1) U>(int32, !!0, int64) noinlining {
    .locals init ([0] class I1, [1] native int)
    ldsfld class C2 Program::s11
    castclass I1
    stloc.0
    ldarga.s 1
    ldarg.1
    ldarg.1
    conv.u2
    ldc.i4.4
    or
    not
    rem
    box int32
    constrained. int32
    callvirt instance bool [mscorlib]System.Object::Equals(object)
    stsfld uint32 Program::s9
    ldarg.3
    conv.i4
    ldc.i4.3
    and
    ldc.i4.s 16
    add
    localloc
    stloc.1
    ldloc.1
    ldc.i4.1
    add
    ldarg.1
    conv.i1
    stobj int8
    ldloc.1
    ldc.i4.s 13
    add
    ldarg.1
    ldc.i4.1
    and
    ldc.i4.1
    mul
    add
    ldarg.1
    stind.i1
    ldloc.1
    ldc.i4.8
    add
    ldobj int64
    conv.i4
    ldarg.1
    add
    starg.s 1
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
    stsfld int64 Observe::trace
    ldsflda uint32 Program::s9
    ldind.u4
    conv.i
    ret
  }
}

.class public interface abstract GI3`1<T> {}

.class public G4`1<T> extends [mscorlib]System.Object
    implements I1, class GI3`1<!0> {
  .field public static float64 z5
  .field public valuetype [mscorlib]System.Nullable`1<float64> f7
  .field public !0 f8

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, uint32, uint16) {
    .locals init ([0] valuetype [mscorlib]System.Nullable`1<float64>)
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ldarg.0
    ldloca.s 0
    initobj valuetype [mscorlib]System.Nullable`1<float64>
    ldloc.0
    stfld valuetype [mscorlib]System.Nullable`1<float64> class G4`1<!0>::f7
    ret
  }

  .method public hidebysig static !0 H16(int32, int64, !0, class G4`1<valuetype [mscorlib]System.Nullable`1<float64>>, !0&) aggressiveinlining {
    ldarg.2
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

  .method public hidebysig static int64 FoldBox(int64, object) noinlining {
    ldarg.0
    ldarg.1
    isinst float32
    brfalse.s IL_0015
    ldarg.1
    unbox.any float32
    conv.r8
    call int64 Observe::Fold(int64, float64)
  IL_0015:
    ldarg.1
    isinst float64
    brfalse.s IL_0028
    ldarg.1
    unbox.any float64
    call int64 Observe::Fold(int64, float64)
  IL_0028:
    ldarg.1
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ret
  }

  .method public hidebysig static int64 Fold(int64, valuetype [mscorlib]System.Nullable`1<float64>) noinlining {
    ldarg.0
    ldarga.s 1
    call instance bool valuetype [mscorlib]System.Nullable`1<float64>::get_HasValue()
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    call instance !0 valuetype [mscorlib]System.Nullable`1<float64>::GetValueOrDefault()
    call int64 Observe::Fold(int64, float64)
    ret
  }

  .method public hidebysig static int64 Fold(int64, class G4`1<valuetype [mscorlib]System.Nullable`1<float64>>) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_001a
    ldarg.1
    ldfld valuetype [mscorlib]System.Nullable`1<float64> class G4`1<valuetype [mscorlib]System.Nullable`1<float64>>::f7
    call int64 Observe::Fold(int64, valuetype [mscorlib]System.Nullable`1<float64>)
    ldarg.1
    ldfld !0 class G4`1<valuetype [mscorlib]System.Nullable`1<float64>>::f8
    call int64 Observe::Fold(int64, valuetype [mscorlib]System.Nullable`1<float64>)
  IL_001a:
    ret
  }

  .method public hidebysig static int64 Fold(int64, class C2) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_0016
    ldarg.1
    ldfld valuetype E0 C2::f6
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_0016:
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

  .method public hidebysig static int64 Fold(int64, class G4`1<class C2>) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_0024
    ldarg.1
    ldfld valuetype [mscorlib]System.Nullable`1<float64> class G4`1<class C2>::f7
    call int64 Observe::Fold(int64, valuetype [mscorlib]System.Nullable`1<float64>)
    ldarg.1
    ldfld !0 class G4`1<class C2>::f8
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_0024:
    ret
  }

  .method public hidebysig static int64 State() noinlining {
    ldc.i8 0
    ldsfld uint32 Program::s9
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldsfld valuetype [mscorlib]System.Nullable`1<float64> Program::s10
    call int64 Observe::Fold(int64, valuetype [mscorlib]System.Nullable`1<float64>)
    ldsfld class C2 Program::s11
    call int64 Observe::Fold(int64, class C2)
    ldsfld class G4`1<valuetype [mscorlib]System.Nullable`1<float64>> Program::s12
    call int64 Observe::Fold(int64, class G4`1<valuetype [mscorlib]System.Nullable`1<float64>>)
    ldsfld class G4`1<class C2> Program::s13
    call int64 Observe::Fold(int64, class G4`1<class C2>)
    ldsfld class C2 Program::s14
    call int64 Observe::Fold(int64, class C2)
    ret
  }
}

.class public abstract sealed Driver extends [mscorlib]System.Object {
  .method public hidebysig static void Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64) noinlining {
    ldc.i8 0
    ldarg.1
    ldarg.2
    ldarg.s 7
    ldarg.s 5
    conv.i
    ldarg.s 8
    ldarg.s 11
    call void Program::Setup(int32, int32, int64, native int, float32, float64)
    ldsfld class G4`1<valuetype [mscorlib]System.Nullable`1<float64>> Program::s12
    ldarg.s 5
    call class G4`1<valuetype [mscorlib]System.Nullable`1<float64>> Program::H15(class GI3`1<valuetype [mscorlib]System.Nullable`1<float64>>, int64)
    call int64 Observe::Fold(int64, class G4`1<valuetype [mscorlib]System.Nullable`1<float64>>)
    ldarg.s 4
    ldarg.s 7
    ldsfld valuetype [mscorlib]System.Nullable`1<float64> Program::s10
    ldsfld class G4`1<valuetype [mscorlib]System.Nullable`1<float64>> Program::s12
    ldsflda valuetype [mscorlib]System.Nullable`1<float64> Program::s10
    call !0 class G4`1<valuetype [mscorlib]System.Nullable`1<float64>>::H16(int32, int64, !0, class G4`1<valuetype [mscorlib]System.Nullable`1<float64>>, !0&)
    call int64 Observe::Fold(int64, valuetype [mscorlib]System.Nullable`1<float64>)
    ldarg.2
    ldarg.s 6
    ldsfld class C2 Program::s11
    ldsfld class G4`1<valuetype [mscorlib]System.Nullable`1<float64>> Program::s12
    ldsflda class C2 Program::s14
    call !0 class G4`1<class C2>::H16(int32, int64, !0, class G4`1<valuetype [mscorlib]System.Nullable`1<float64>>, !0&)
    call int64 Observe::Fold(int64, class C2)
    ldarg.s 4
    call vararg float64 Program::H17(int32)
    call int64 Observe::Fold(int64, float64)
    ldarg.0
    ldstr "small methods "
    call void Observe::Print(int64, string, string)
    call int64 Observe::State()
    ldarg.0
    ldstr "state after small methods "
    call void Observe::Print(int64, string, string)
    ldsfld class C2 Program::s11
    ldarg.1
    ldsfld class G4`1<valuetype [mscorlib]System.Nullable`1<float64>> Program::s12
    ldarg.s 6
    call instance native int C2::M18<class G4`1<valuetype [mscorlib]System.Nullable`1<float64>>>(int32, !!0, int64)
    conv.i8
    ldarg.0
    ldstr "C2::M18<G4`1<System.Nullable`1<float64>>> "
    call void Observe::Print(int64, string, string)
    call int64 Observe::State()
    ldarg.0
    ldstr "state after C2::M18<G4`1<System.Nullable`1<float64>>> "
    call void Observe::Print(int64, string, string)
    ldsfld class C2 Program::s11
    ldarg.3
    ldsfld class C2 Program::s11
    ldarg.s 5
    call instance native int C2::M18<class C2>(int32, !!0, int64)
    conv.i8
    ldarg.0
    ldstr "C2::M18<C2> "
    call void Observe::Print(int64, string, string)
    call int64 Observe::State()
    ldarg.0
    ldstr "state after C2::M18<C2> "
    call void Observe::Print(int64, string, string)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 12
    ldstr "input 0: "
    ldc.i4 -1635938111
    ldc.i4 1934345370
    ldc.i4 1840844734
    ldc.i4 1703355534
    ldc.i8 -9010867901968916321
    ldc.i8 6763718130051826082
    ldc.i8 -6562090342941786445
    ldc.r4 -37.5
    ldc.r4 -156.5
    ldc.r8 160.875
    ldc.r8 5.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64)
    ldstr "input 1: "
    ldc.i4.1
    ldc.i4 65535
    ldc.i4 -47559903
    ldc.i4 -909116157
    ldc.i8 -7888388118456946087
    ldc.i8 1094020377146899722
    ldc.i8 1363098840099975066
    ldc.r4 127.99999
    ldc.r4 481.875
    ldc.r8 -4131.0
    ldc.r8 65536.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64)
    ldstr "input 2: "
    ldc.i4 1972366624
    ldc.i4.4
    ldc.i4 2131284731
    ldc.i4 -1354435548
    ldc.i8 -6390384806612137358
    ldc.i8 -5356217228392824358
    ldc.i8 -8796093022208
    ldc.r4 2003.5
    ldc.r4 -6.0
    ldc.r8 -23.16
    ldc.r8 0.5
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64)
    ldstr "input 3: "
    ldc.i4 -30747
    ldc.i4 67108864
    ldc.i4.6
    ldc.i4 -1542402622
    ldc.i8 -32767
    ldc.i8 4
    ldc.i8 4611686018427387903
    ldc.r4 8388608.0
    ldc.r4 1.1754944e-38
    ldc.r8 21.31
    ldc.r8 -2147483647.9999998
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64)
    ldstr "input 4: "
    ldc.i4 1085420498
    ldc.i4.s -2
    ldc.i4 129
    ldc.i4.m1
    ldc.i8 0
    ldc.i8 -4294967296
    ldc.i8 65536
    ldc.r4 2.5
    ldc.r4 2147483600.0
    ldc.r8 (00 00 00 00 00 00 F0 7F) /* inf */
    ldc.r8 23.92
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64)
    ret
  }
}
