.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static valuetype S0 s12
  .field public static valuetype GS5`1<valuetype S0> s13
  .field public static valuetype GS5`1<class C4> s14
  .field public static class C4 s15
  .field public static class G8`1<uint32> s16
  .field public static class G8`1<class C4> s17
  .field public static class G8`1<class C4>[] s18
  .field public static object s19

  .method public hidebysig static void Setup(int32, int32, int64, float64) noinlining {
    ldarg.0
    ldarg.0
    conv.i1
    ldarg.3
    newobj instance void S0::.ctor(int32, int8, float64)
    stsfld valuetype S0 Program::s12
    ldarg.2
    conv.i4
    ldarg.0
    newobj instance void valuetype GS5`1<valuetype S0>::.ctor(int32, uint32)
    stsfld valuetype GS5`1<valuetype S0> Program::s13
    ldarg.1
    ldc.i4 815377086
    newobj instance void valuetype GS5`1<class C4>::.ctor(int32, uint32)
    stsfld valuetype GS5`1<class C4> Program::s14
    ldarg.0
    newobj instance void C4::.ctor(int32)
    stsfld class C4 Program::s15
    ldarg.0
    newobj instance void class G8`1<uint32>::.ctor(int32)
    stsfld class G8`1<uint32> Program::s16
    ldarg.0
    newobj instance void class G8`1<class C4>::.ctor(int32)
    stsfld class G8`1<class C4> Program::s17
    ldarg.0
    ldc.i4.3
    and
    ldc.i4.4
    add
    newarr class G8`1<class C4>
    dup
    ldc.i4.0
    ldsfld class G8`1<class C4> Program::s17
    stelem.ref
    dup
    ldc.i4.1
    ldsfld class G8`1<class C4> Program::s17
    stelem.ref
    dup
    ldc.i4.2
    ldsfld class G8`1<class C4> Program::s17
    stelem.ref
    dup
    ldc.i4.3
    ldsfld class G8`1<class C4> Program::s17
    stelem.ref
    stsfld class G8`1<class C4>[] Program::s18
    ldarg.0
    newobj instance void class G8`1<uint32>::.ctor(int32)
    stsfld object Program::s19
    ldsflda valuetype S0 Program::s12
    ldsfld class C4 Program::s15
    stfld class C4 S0::f9
    ldsflda valuetype GS5`1<valuetype S0> Program::s13
    ldsfld valuetype S0 Program::s12
    stfld !0 valuetype GS5`1<valuetype S0>::f6
    ldsflda valuetype GS5`1<class C4> Program::s14
    ldsfld class C4 Program::s15
    stfld !0 valuetype GS5`1<class C4>::f6
    ldsfld class G8`1<uint32> Program::s16
    ldarg.0
    stfld !0 class G8`1<uint32>::f11
    ldsfld class G8`1<class C4> Program::s17
    ldsfld class C4 Program::s15
    stfld !0 class G8`1<class C4>::f11
    ret
  }

  .method public hidebysig static !!0 H20<U>(!!0, int32, !!0, valuetype GS5`1<!!0>) {
    ldarg.1
    ldarg.1
    ldc.i4.6
    shr.un
    ldarg.1
    ldc.i4 255
    and
    mul.ovf.un
    sub
    starg.s 1
    ldsfld int64 Observe::trace
    ldarg.0
    box !!0
    call int64 Observe::FoldBox(int64, object)
    ldarg.1
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.2
    box !!0
    call int64 Observe::FoldBox(int64, object)
    ldarg.3
    box valuetype GS5`1<!!0>
    call int64 Observe::FoldBox(int64, object)
    stsfld int64 Observe::trace
    ldarg.0
    box !!0
    unbox.any !!0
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
  .field public int32 f1
  .field public int32 f2
  .field public int32 f3
  .field public class C4 f9

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, int8, float64) {
    ldarg.0
    initobj S0
    ldarg.0
    ldarg.1
    stfld int32 S0::f1
    ldarg.0
    ldarg.2
    neg
    stfld int32 S0::f2
    ldarg.0
    ldarg.2
    stfld int32 S0::f3
    ret
  }
}

.class public C4 extends [mscorlib]System.Object {
  .field public uint64 f10

  .method public hidebysig specialname rtspecialname instance void .ctor(int32) {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ldarg.0
    ldarg.1
    conv.i8
    stfld uint64 C4::f10
    ret
  }
}

.class public sequential sealed GS5`1<T> extends [mscorlib]System.ValueType {
  .field public !0 f6
  .field public int32 f7

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, uint32) {
    ldarg.0
    initobj valuetype GS5`1<!0>
    ldarg.0
    ldarg.2
    ldarg.1
    xor
    stfld int32 valuetype GS5`1<!0>::f7
    ret
  }

  .method public hidebysig instance class G8`1<class C4>[] M22(class D21, int64, int64, uint8, !0, !0&, !0) noinlining {
    .locals init ([0] int32, [1] class G8`1<uint32>)
    ldarg.2
    conv.i2
    ldc.i4.7
    and
    newarr int32
    ldlen
    conv.i4
    stloc.0
    ldloc.0
    ldc.i4.7
    and
    newarr int32
    ldlen
    conv.i4
    ldc.i4.6
    and
    ldc.i4.4
    beq.s IL_0022
    ldsfld class G8`1<uint32> Program::s16
    br.s IL_0023
  IL_0022:
    ldnull
  IL_0023:
    stloc.1
    ldarg.2
    ldc.i8 7
    and
    ldc.i8 -4
    add
    conv.i1
    ldarg.s 4
    conv.i8
    ldc.i8 7
    and
    ldc.i8 -4
    add
    conv.u1
    bge.un.s IL_0057
    ldarg.3
    br.s IL_0062
  IL_0057:
    ldsfld valuetype GS5`1<class C4> Program::s14
    ldfld int32 valuetype GS5`1<class C4>::f7
    conv.u8
  IL_0062:
    starg.s 2
    ldsfld int64 Observe::trace
    ldarg.2
    add
    ldc.i8 1000000007
    mul
    ldarg.s 5
    box !0
    call int64 Observe::FoldBox(int64, object)
    ldarg.s 7
    box !0
    call int64 Observe::FoldBox(int64, object)
    ldloc.1
    call int64 Observe::Fold(int64, class G8`1<uint32>)
    stsfld int64 Observe::trace
    ldsfld class G8`1<class C4>[] Program::s18
    ret
  }
}

.class public G8`1<T> extends [mscorlib]System.Object {
  .field public !0 f11

  .method public hidebysig specialname rtspecialname instance void .ctor(int32) {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ret
  }
}

.class public abstract sealed Observe extends [mscorlib]System.Object {
  .field public static int64 trace

  .method public hidebysig static int64 Fold(int64, valuetype S0) noinlining {
    ldarg.0
    ldarga.s 1
    ldfld int32 S0::f1
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld int32 S0::f2
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld int32 S0::f3
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld class C4 S0::f9
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ret
  }

  .method public hidebysig static int64 FoldBox(int64, object) noinlining {
    ldarg.0
    ldarg.1
    isinst uint32
    brfalse.s IL_001b
    ldarg.1
    unbox.any uint32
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

  .method public hidebysig static int64 Fold(int64, class G8`1<uint32>) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_0016
    ldarg.1
    ldfld !0 class G8`1<uint32>::f11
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

  .method public hidebysig static int64 Fold(int64, class C4) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_0015
    ldarg.1
    ldfld uint64 C4::f10
    add
    ldc.i8 1000000007
    mul
  IL_0015:
    ret
  }

  .method public hidebysig static string Classify(object) noinlining {
    ldarg.0
    isinst SubError
    brfalse.s IL_001b
    ldstr "threw SubError "
    ldc.i8 128
    br IL_00bc
  IL_001b:
    ldarg.0
    isinst Error
    brfalse.s IL_0036
    ldstr "threw Error "
    ldc.i8 64
    br IL_00bc
  IL_0036:
    ldarg.0
    isinst [mscorlib]System.DivideByZeroException
    brfalse.s IL_004e
    ldstr "threw DivideByZeroException "
    ldc.i8 1
    br.s IL_00bc
  IL_004e:
    ldarg.0
    isinst [mscorlib]System.OverflowException
    brfalse.s IL_0066
    ldstr "threw OverflowException "
    ldc.i8 2
    br.s IL_00bc
  IL_0066:
    ldarg.0
    isinst [mscorlib]System.IndexOutOfRangeException
    brfalse.s IL_007e
    ldstr "threw IndexOutOfRangeException "
    ldc.i8 8
    br.s IL_00bc
  IL_007e:
    ldarg.0
    isinst [mscorlib]System.InvalidCastException
    brfalse.s IL_0096
    ldstr "threw InvalidCastException "
    ldc.i8 16
    br.s IL_00bc
  IL_0096:
    ldarg.0
    isinst [mscorlib]System.ArrayTypeMismatchException
    brfalse.s IL_00ae
    ldstr "threw ArrayTypeMismatchException "
    ldc.i8 32
    br.s IL_00bc
  IL_00ae:
    ldstr "threw an unexpected exception "
    ldc.i8 511
  IL_00bc:
    ldsfld int64 Observe::trace
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ret
  }

  .method public hidebysig static void Threw(object, string, string) noinlining {
    ldc.i8 0
    ldarg.1
    call void [mscorlib]System.Console::Write(string)
    ldarg.2
    ldarg.0
    call string Observe::Classify(object)
    call void Observe::Print(int64, string, string)
    ret
  }

  .method public hidebysig static int64 Fold(int64, valuetype GS5`1<valuetype S0>) noinlining {
    ldarg.0
    ldarga.s 1
    ldfld !0 valuetype GS5`1<valuetype S0>::f6
    call int64 Observe::Fold(int64, valuetype S0)
    ldarga.s 1
    ldfld int32 valuetype GS5`1<valuetype S0>::f7
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ret
  }

  .method public hidebysig static int64 Fold(int64, valuetype GS5`1<class C4>) noinlining {
    ldarg.0
    ldarga.s 1
    ldfld !0 valuetype GS5`1<class C4>::f6
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld int32 valuetype GS5`1<class C4>::f7
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ret
  }

  .method public hidebysig static int64 Fold(int64, class G8`1<class C4>) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_0019
    ldarg.1
    ldfld !0 class G8`1<class C4>::f11
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_0019:
    ret
  }

  .method public hidebysig static int64 Fold(int64, class G8`1<class C4>[]) noinlining {
    .locals init ([0] int32)
    ldarg.0
    ldarg.1
    brfalse.s IL_001a
  IL_0004:
    ldarg.1
    ldloc.0
    ldelem class G8`1<class C4>
    call int64 Observe::Fold(int64, class G8`1<class C4>)
    ldloc.0
    ldc.i4.1
    add
    dup
    stloc.0
    ldarg.1
    ldlen
    conv.i4
    blt.s IL_0004
  IL_001a:
    ret
  }

  .method public hidebysig static int64 State() noinlining {
    ldc.i8 0
    ldsfld valuetype S0 Program::s12
    call int64 Observe::Fold(int64, valuetype S0)
    ldsfld valuetype GS5`1<valuetype S0> Program::s13
    call int64 Observe::Fold(int64, valuetype GS5`1<valuetype S0>)
    ldsfld valuetype GS5`1<class C4> Program::s14
    call int64 Observe::Fold(int64, valuetype GS5`1<class C4>)
    ldsfld class C4 Program::s15
    call int64 Observe::Fold(int64, class C4)
    ldsfld class G8`1<uint32> Program::s16
    call int64 Observe::Fold(int64, class G8`1<uint32>)
    ldsfld class G8`1<class C4> Program::s17
    call int64 Observe::Fold(int64, class G8`1<class C4>)
    ldsfld class G8`1<class C4>[] Program::s18
    call int64 Observe::Fold(int64, class G8`1<class C4>[])
    ldsfld object Program::s19
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ret
  }
}

.class public sealed D21 extends [mscorlib]System.MulticastDelegate {
  .method public hidebysig specialname rtspecialname instance void .ctor(object, native int) runtime {}

  .method public hidebysig newslot virtual instance valuetype S0 Invoke(valuetype S0, int32, valuetype S0, valuetype GS5`1<valuetype S0>) runtime {}
}

.class public abstract sealed Driver extends [mscorlib]System.Object {
  .method public hidebysig static void Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64) noinlining {
    .maxstack 9
    .locals init ([0] class C4)
    ldc.i8 0
    ldarg.1
    ldarg.2
    ldarg.s 7
    ldarg.s 9
    call void Program::Setup(int32, int32, int64, float64)
    ldarg.0
    ldstr "small methods "
    call void Observe::Print(int64, string, string)
    .try {
      ldc.i8 0
      ldsfld class C4 Program::s15
      ldarg.1
      ldsfld class C4 Program::s15
      ldsfld valuetype GS5`1<class C4> Program::s14
      call !!0 Program::H20<class C4>(!!0, int32, !!0, valuetype GS5`1<!!0>)
      call int64 Observe::Fold(int64, class C4)
      ldarg.0
      ldstr "H20<C4> "
      call void Observe::Print(int64, string, string)
      leave.s IL_005c
    } catch [mscorlib]System.Exception {
      ldarg.0
      ldstr "H20<C4> "
      call void Observe::Threw(object, string, string)
      leave.s IL_005c
    }
    .try {
    IL_005c:
      ldc.i8 0
      ldsfld valuetype S0 Program::s12
      ldarg.2
      ldsfld valuetype S0 Program::s12
      ldsfld valuetype GS5`1<valuetype S0> Program::s13
      call !!0 Program::H20<valuetype S0>(!!0, int32, !!0, valuetype GS5`1<!!0>)
      call int64 Observe::Fold(int64, valuetype S0)
      ldarg.0
      ldstr "H20<S0> "
      call void Observe::Print(int64, string, string)
      leave.s IL_0099
    } catch [mscorlib]System.Exception {
      ldarg.0
      ldstr "H20<S0> "
      call void Observe::Threw(object, string, string)
      leave.s IL_0099
    }
  IL_0099:
    call int64 Observe::State()
    ldarg.0
    ldstr "state after small methods "
    call void Observe::Print(int64, string, string)
    ldc.i8 0
    ldsflda valuetype GS5`1<valuetype S0> Program::s13
    ldnull
    ldftn !!0 Program::H20<valuetype S0>(!!0, int32, !!0, valuetype GS5`1<!!0>)
    newobj instance void D21::.ctor(object, native int)
    ldarg.s 5
    ldarg.s 6
    ldarg.1
    conv.u1
    ldsfld valuetype S0 Program::s12
    ldsflda valuetype S0 Program::s12
    ldsfld valuetype S0 Program::s12
    call instance class G8`1<class C4>[] valuetype GS5`1<valuetype S0>::M22(class D21, int64, int64, uint8, !0, !0&, !0)
    call int64 Observe::Fold(int64, class G8`1<class C4>[])
    ldarg.0
    ldstr "GS5`1<S0>::M22 "
    call void Observe::Print(int64, string, string)
    ldc.i8 0
    ldsflda valuetype GS5`1<class C4> Program::s14
    ldnull
    ldftn !!0 Program::H20<valuetype S0>(!!0, int32, !!0, valuetype GS5`1<!!0>)
    newobj instance void D21::.ctor(object, native int)
    ldarg.s 5
    ldarg.s 6
    ldarg.s 4
    conv.u1
    ldsfld class C4 Program::s15
    ldsfld class C4 Program::s15
    stloc.0
    ldloca.s 0
    ldsfld class C4 Program::s15
    call instance class G8`1<class C4>[] valuetype GS5`1<class C4>::M22(class D21, int64, int64, uint8, !0, !0&, !0)
    call int64 Observe::Fold(int64, class G8`1<class C4>[])
    ldloc.0
    call int64 Observe::Fold(int64, class C4)
    ldarg.0
    ldstr "GS5`1<C4>::M22 "
    call void Observe::Print(int64, string, string)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 10
    ldstr "input 0: "
    ldc.i4 1507416894
    ldc.i4 2109326733
    ldc.i4 -453277659
    ldc.i4 1296795609
    ldc.i8 -3692174339588116856
    ldc.i8 6466178759996028896
    ldc.i8 2414769309845543703
    ldc.r8 0.399197592778335
    ldc.r8 0.01
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 1: "
    ldc.i4 1471874662
    ldc.i4 -664001893
    ldc.i4 1768854876
    ldc.i4 -830548314
    ldc.i8 7996904704895474334
    ldc.i8 4521573089562006469
    ldc.i8 -7399731503768080122
    ldc.r8 -0.055165496489468405
    ldc.r8 0.93
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 2: "
    ldc.i4 2147483647
    ldc.i4 -1349095635
    ldc.i4 -857755633
    ldc.i4 -16843010
    ldc.i8 -7123381940988227459
    ldc.i8 4927763110789744180
    ldc.i8 -65537
    ldc.r8 -0.625
    ldc.r8 (00 00 00 00 00 00 F8 FF) /* -nan */
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 3: "
    ldc.i4.s -39
    ldc.i4.5
    ldc.i4 510996142
    ldc.i4 202230176
    ldc.i8 7811292253276386871
    ldc.i8 -8796093022208
    ldc.i8 1152921504606846976
    ldc.r8 1.9829488465396188
    ldc.r8 5.375
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 4: "
    ldc.i4 1431655765
    ldc.i4.s -125
    ldc.i4 1988151805
    ldc.i4 -16843010
    ldc.i8 2
    ldc.i8 4194304
    ldc.i8 9187201950435737471
    ldc.r8 -255.0
    ldc.r8 8388608.5
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ret
  }
}
