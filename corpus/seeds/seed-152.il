.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static bool s8
  .field public static class C0 s9
  .field public static class G1`1<class C0> s10
  .field public static class G1`1<uint32> s11
  .field public static class C2 s12
  .field public static class G1`1<class C0>[] s13

  .method public hidebysig static void Setup(int32, int32, native int, float32) noinlining {
    ldarg.2
    conv.i4
    ldc.i4.6
    shr
    stsfld bool Program::s8
    ldarg.0
    ldarg.0
    ldarg.0
    conv.u1
    newobj instance void C0::.ctor(int32, int32, uint8)
    stsfld class C0 Program::s9
    ldarg.0
    ldarg.1
    conv.u
    newobj instance void class G1`1<class C0>::.ctor(int32, native int)
    stsfld class G1`1<class C0> Program::s10
    ldarg.0
    ldarg.2
    newobj instance void class G1`1<uint32>::.ctor(int32, native int)
    stsfld class G1`1<uint32> Program::s11
    ldc.i4 410485484
    ldarg.3
    newobj instance void C2::.ctor(int32, float32)
    stsfld class C2 Program::s12
    ldc.i4.4
    conv.i
    newarr class G1`1<class C0>
    dup
    ldc.i4.0
    ldsfld class G1`1<class C0> Program::s10
    stelem.ref
    stsfld class G1`1<class C0>[] Program::s13
    ldsfld class G1`1<class C0> Program::s10
    ldsfld class C0 Program::s9
    stfld !0 class G1`1<class C0>::f5
    ldsfld class G1`1<uint32> Program::s11
    ldarg.1
    stfld !0 class G1`1<uint32>::f5
    ldsfld class C2 Program::s12
    ldsfld class C2 Program::s12
    stfld object C2::f7
    ret
  }

  .method public hidebysig static float32 H14(bool, class G1`1<class C0>, native int) {
    .locals init ([0] int16&, [1] int16, [2] class G1`1<class C0>[], [3] int32,
        [4] class G1`1<class C0>, [5] class G1`1<class C0>)
    ldarg.2
    conv.u4
    stloc.1
    ldloca.s 1
    stloc.0
    ldsfld class G1`1<class C0>[] Program::s13
    stloc.2
    ldarg.0
    ldc.i4.1
    and
    stloc.3
    ldloc.2
    ldloc.3
    ldc.i4.1
    add
    ldelem.ref
    stloc.s 4
    ldsfld int64 Observe::trace
    ldloc.s 4
    call int64 Observe::Fold(int64, class G1`1<class C0>)
    stsfld int64 Observe::trace
    ldloc.2
    ldloc.3
    ldarg.0
    ldc.i4.3
    and
    ldc.i4.1
    beq.s IL_0037
    ldsfld class C2 Program::s12
    br.s IL_0038
  IL_0037:
    ldnull
  IL_0038:
    stelem.ref
    ldloc.2
    ldloc.3
    ldc.i4.2
    add
    ldelem.ref
    stloc.s 5
    ldsfld int64 Observe::trace
    ldloc.s 5
    call int64 Observe::Fold(int64, class G1`1<class C0>)
    stsfld int64 Observe::trace
    ldsfld int64 Observe::trace
    ldarg.1
    call int64 Observe::Fold(int64, class G1`1<class C0>)
    stsfld int64 Observe::trace
    ldarg.2
    ldc.i4 2047
    conv.i
    and
    ldc.i4 -1024
    conv.i
    add
    conv.r4
    ldc.r4 1.3
    mul
    neg
    ret
  }
}

.class public C0 extends [mscorlib]System.Object {
  .field public bool f3
  .field public float32 f4

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, int32, uint8) {
    ldarg.s 0
    call instance void [mscorlib]System.Object::.ctor()
    ldarg.0
    ldarg.1
    ldc.i4 24490612
    add
    stfld bool C0::f3
    ldarg.0
    ldarg.1
    ldc.i4 23
    shr
    conv.r4
    ldc.r4 0.5
    mul
    stfld float32 C0::f4
    ret
  }
}

.class public G1`1<T> extends C0 {
  .field public !0 f5

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, native int) {
    ldarg.0
    ldarg.1
    ldc.i4.0
    ldarg.2
    conv.u4
    call instance void C0::.ctor(int32, int32, uint8)
    ret
  }
}

.class public C2 extends class G1`1<class C0> {
  .field public uint8 f6
  .field public object f7

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, float32) {
    ldarg.0
    ldarg.1
    ldarg.1
    conv.i
    call instance void class G1`1<class C0>::.ctor(int32, native int)
    ldarg.0
    ldarg.1
    conv.u1
    stfld uint8 C2::f6
    ret
  }

  .method public hidebysig instance float32 M17<U>(!!0[], int8, !!0, int32, class D16, !!0) noinlining {
    .locals init ([0] class G1`1<uint32>, [1] class C2, [2] class C2, [3] int32, [4] !!0[],
        [5] int32)
    ldarg.s 2
    ldc.i4 3
    and
    ldc.i4.s 1
    beq IL_0019
    ldsfld class G1`1<uint32> Program::s11
    br IL_001a
  IL_0019:
    ldnull
  IL_001a:
    stloc 0
    ldarg 0
    stloc 1
    ldarg 0
    stloc.s 2
    ldloc.s 1
    ldflda uint8 C2::f6
    dup
    ldobj uint8
    ldarg 2
    ldc.i4 2139062143
    add
    dup
    conv.i1
    starg.s 2
    add
    conv.u1
    stind.i1
    ldarg 2
    ldarg 0
    isinst C2
    ldnull
    cgt.un
    add
    starg.s 2
    ldloc.s 1
    ldflda uint8 C2::f6
    dup
    ldind.u1
    ldarg 2
    ldarg.s 2
    clt
    neg
    ldarg 2
    stloc 3
    ldloc.s 3
    and
    xor
    stind.i1
    ldarg 2
    conv.i
    ldarg.s 2
    conv.i
    mul
    ldc.i4.s 112
    conv.i
    and
    ldc.i4.s 32
    conv.i
    beq IL_00c7
    ldarg 1
    stloc.s 4
    ldarg 4
    ldc.i4.s 3
    and
    ldc.i4 -1
    add
    stloc 5
    ldloc.s 4
    ldloc 5
    ldc.i4.s 1
    add
    ldarg 3
    stelem !!0
    ldloc.s 4
    ldloc 5
    ldarg.s 3
    stelem !!0
  IL_00c7:
    ldsfld int64 Observe::trace
    ldarg.s 5
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg 6
    box !!0
    call int64 Observe::FoldBox(int64, object)
    stsfld int64 Observe::trace
    ldarg.s 2
    ldc.i4 3
    and
    ldc.i4 -1073741890
    add
    conv.r4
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

  .method public hidebysig static int64 Fold(int64, class C0) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_0022
    ldarg.1
    ldfld bool C0::f3
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld float32 C0::f4
    conv.r8
    call int64 Observe::Fold(int64, float64)
  IL_0022:
    ret
  }

  .method public hidebysig static int64 Fold(int64, class G1`1<class C0>) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_001f
    ldarg.1
    call int64 Observe::Fold(int64, class C0)
    ldarg.1
    ldfld !0 class G1`1<class C0>::f5
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_001f:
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

  .method public hidebysig static int64 Fold(int64, class G1`1<uint32>) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_001c
    ldarg.1
    call int64 Observe::Fold(int64, class C0)
    ldarg.1
    ldfld !0 class G1`1<uint32>::f5
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_001c:
    ret
  }

  .method public hidebysig static int64 Fold(int64, class C2) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_0031
    ldarg.1
    call int64 Observe::Fold(int64, class G1`1<class C0>)
    ldarg.1
    ldfld uint8 C2::f6
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld object C2::f7
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_0031:
    ret
  }

  .method public hidebysig static int64 Fold(int64, class G1`1<class C0>[]) noinlining {
    .locals init ([0] int32)
    ldarg.0
    ldarg.1
    brfalse.s IL_001a
  IL_0004:
    ldarg.1
    ldloc.0
    ldelem class G1`1<class C0>
    call int64 Observe::Fold(int64, class G1`1<class C0>)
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
    ldsfld bool Program::s8
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldsfld class C0 Program::s9
    call int64 Observe::Fold(int64, class C0)
    ldsfld class G1`1<class C0> Program::s10
    call int64 Observe::Fold(int64, class G1`1<class C0>)
    ldsfld class G1`1<uint32> Program::s11
    call int64 Observe::Fold(int64, class G1`1<uint32>)
    ldsfld class C2 Program::s12
    call int64 Observe::Fold(int64, class C2)
    ldsfld class G1`1<class C0>[] Program::s13
    call int64 Observe::Fold(int64, class G1`1<class C0>[])
    ret
  }

  .method public hidebysig static string Classify(object) noinlining {
    ldarg.0
    isinst [mscorlib]System.DivideByZeroException
    brfalse.s IL_001b
    ldstr "threw DivideByZeroException "
    ldc.i8 1
    br IL_00a1
  IL_001b:
    ldarg.0
    isinst [mscorlib]System.OverflowException
    brfalse.s IL_0033
    ldstr "threw OverflowException "
    ldc.i8 2
    br.s IL_00a1
  IL_0033:
    ldarg.0
    isinst [mscorlib]System.NullReferenceException
    brfalse.s IL_004b
    ldstr "threw NullReferenceException "
    ldc.i8 4
    br.s IL_00a1
  IL_004b:
    ldarg.0
    isinst [mscorlib]System.IndexOutOfRangeException
    brfalse.s IL_0063
    ldstr "threw IndexOutOfRangeException "
    ldc.i8 8
    br.s IL_00a1
  IL_0063:
    ldarg.0
    isinst [mscorlib]System.InvalidCastException
    brfalse.s IL_007b
    ldstr "threw InvalidCastException "
    ldc.i8 16
    br.s IL_00a1
  IL_007b:
    ldarg.0
    isinst [mscorlib]System.ArrayTypeMismatchException
    brfalse.s IL_0093
    ldstr "threw ArrayTypeMismatchException "
    ldc.i8 32
    br.s IL_00a1
  IL_0093:
    ldstr "threw an unexpected exception "
    ldc.i8 511
  IL_00a1:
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
}

.class public sealed D15 extends [mscorlib]System.MulticastDelegate {
  .method public hidebysig specialname rtspecialname instance void .ctor(object, native int) runtime {}

  .method public hidebysig newslot virtual instance float32 Invoke(bool, class G1`1<class C0>, native int) runtime {}
}

.class public sealed D16 extends [mscorlib]System.MulticastDelegate {
  .method public hidebysig specialname rtspecialname instance void .ctor(object, native int) runtime {}

  .method public hidebysig newslot virtual instance float32 Invoke(bool, class G1`1<class C0>, native int) runtime {}
}

.class public abstract sealed Driver extends [mscorlib]System.Object {
  .method public hidebysig static void Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32) noinlining {
    ldc.i8 0
    ldarg.1
    ldarg.2
    ldarg.s 7
    conv.i
    ldarg.s 9
    call void Program::Setup(int32, int32, native int, float32)
    ldarg.1
    ldc.i4.1
    and
    ldsfld class G1`1<class C0> Program::s10
    ldarg.s 7
    conv.i
    call float32 Program::H14(bool, class G1`1<class C0>, native int)
    conv.r8
    call int64 Observe::Fold(int64, float64)
    ldarg.0
    ldstr "small methods "
    call void Observe::Print(int64, string, string)
    call int64 Observe::State()
    ldarg.0
    ldstr "state after small methods "
    call void Observe::Print(int64, string, string)
    .try {
      ldc.i8 0
      ldsfld class C2 Program::s12
      ldc.i4.4
      newarr C0
      ldarg.3
      conv.i1
      ldsfld class C2 Program::s12
      ldarg.s 4
      ldnull
      ldftn float32 Program::H14(bool, class G1`1<class C0>, native int)
      newobj instance void D15::.ctor(object, native int)
      dup
      ldvirtftn instance float32 D15::Invoke(bool, class G1`1<class C0>, native int)
      newobj instance void D16::.ctor(object, native int)
      ldsfld class G1`1<uint32> Program::s11
      call instance float32 C2::M17<class C0>(!!0[], int8, !!0, int32, class D16, !!0)
      conv.r8
      call int64 Observe::Fold(int64, float64)
      ldarg.0
      ldstr "C2::M17<C0> "
      call void Observe::Print(int64, string, string)
      leave.s IL_00a5
    } catch [mscorlib]System.Exception {
      ldarg.0
      ldstr "C2::M17<C0> "
      call void Observe::Threw(object, string, string)
      leave.s IL_00a5
    }
  IL_00a5:
    call int64 Observe::State()
    ldarg.0
    ldstr "state after C2::M17<C0> "
    call void Observe::Print(int64, string, string)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 10
    ldstr "input 0: "
    ldc.i4 834498576
    ldc.i4 862628809
    ldc.i4 765912752
    ldc.i4 1842698555
    ldc.i8 9048507909098801388
    ldc.i8 2217458987622590810
    ldc.i8 8734059336623500491
    ldc.r4 1.5
    ldc.r4 -3387.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 1: "
    ldc.i4 1708360326
    ldc.i4 -45654670
    ldc.i4 2038386788
    ldc.i4 -494879408
    ldc.i8 4863103858181253767
    ldc.i8 6016523207243085047
    ldc.i8 -213972296623711010
    ldc.r4 -421.66666
    ldc.r4 5.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 2: "
    ldc.i4 1540645532
    ldc.i4 560338083
    ldc.i4.s 9
    ldc.i4 315189008
    ldc.i8 -5708445395509199613
    ldc.i8 7941585317418977498
    ldc.i8 131549092661292003
    ldc.r4 -1572.3334
    ldc.r4 1874.5
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 3: "
    ldc.i4 1933361869
    ldc.i4.m1
    ldc.i4.3
    ldc.i4 -952626209
    ldc.i8 -7221737952426612090
    ldc.i8 174
    ldc.i8 -1
    ldc.r4 -1.0
    ldc.r4 (00 00 80 7F) /* inf */
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 4: "
    ldc.i4.s -8
    ldc.i4 224576692
    ldc.i4 1431655765
    ldc.i4.s -54
    ldc.i8 255
    ldc.i8 -6148914691236517206
    ldc.i8 2674118189877123529
    ldc.r4 3.4028235e+38
    ldc.r4 1.1920929e-07
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ret
  }
}
