.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static int64 s8
  .field public static valuetype [mscorlib]System.Nullable`1<int64> s9
  .field public static class C0 s10
  .field public static class G1`1<int64> s11
  .field public static class G1`1<object> s12
  .field public static class C3 s13
  .field public static class C0 s14

  .method public hidebysig static void Setup(int32, int32, int64, native int, float32) noinlining {
    .locals init ([0] valuetype [mscorlib]System.Nullable`1<int64>)
    ldarg.2
    stsfld int64 Program::s8
    ldloca.s 0
    initobj valuetype [mscorlib]System.Nullable`1<int64>
    ldloc.0
    stsfld valuetype [mscorlib]System.Nullable`1<int64> Program::s9
    ldarg.0
    newobj instance void C0::.ctor(int32)
    stsfld class C0 Program::s10
    ldarg.0
    newobj instance void class G1`1<int64>::.ctor(int32)
    stsfld class G1`1<int64> Program::s11
    ldc.i4 -4194305
    newobj instance void class G1`1<object>::.ctor(int32)
    stsfld class G1`1<object> Program::s12
    ldarg.2
    conv.i4
    newobj instance void C3::.ctor(int32)
    stsfld class C3 Program::s13
    ldarg.1
    newobj instance void C0::.ctor(int32)
    stsfld class C0 Program::s14
    ldsfld class G1`1<int64> Program::s11
    ldarg.2
    stfld !0 class G1`1<int64>::f6
    ldsfld class G1`1<object> Program::s12
    ldsfld class G1`1<int64> Program::s11
    stfld !0 class G1`1<object>::f6
    ret
  }

  .method public hidebysig static valuetype [mscorlib]System.Nullable`1<int64> H15<U>(int64, native uint, !!0, !!0, float32) {
    .locals init ([0] native int, [1] native int)
    ldarg.0
    conv.i4
    ldc.i4.s 24
    and
    ldc.i4 16
    beq.s IL_0015
    ldarg.0
    conv.i4
    newobj instance void class G1`1<!!0>::.ctor(int32)
    br.s IL_0016
  IL_0015:
    ldnull
  IL_0016:
    ldflda native uint class G1`1<!!0>::f5
    dup
    ldind.i
    ldarg.1
    stloc.0
    ldloc.0
    ldarg.1
    stloc.1
    ldloc.1
    sub
    ldloc.1
    add
    xor
    stobj native uint
    ldsfld int64 Observe::trace
    ldarg.2
    box !!0
    call int64 Observe::FoldBox(int64, object)
    ldarg.3
    box !!0
    call int64 Observe::FoldBox(int64, object)
    ldarg.s 4
    conv.r8
    call int64 Observe::Fold(int64, float64)
    stsfld int64 Observe::trace
    ldsfld valuetype [mscorlib]System.Nullable`1<int64> Program::s9
    ret
  }

  .method public hidebysig static !!0 M16<U>(native int, !!0, uint32, object) noinlining {
    .locals init ([0] int32, [1] !!0, [2] int32&, [3] uint32, [4] float32, [5] typedref,
        [6] valuetype [mscorlib]System.Nullable`1<int64>)
    ldarg.2
    stloc.0
    ldloc.0
    newobj instance void class G1`1<!!0>::.ctor(int32)
    ldfld !0 class G1`1<!!0>::f6
    stloc.1
    ldloca.s 0
    stloc.2
    ldarg.2
    conv.i8
    ldc.i4 32767
    conv.i8
    and
    ldc.i8 -16384
    add
    conv.r4
    stloc.s 4
    ldloca.s 4
    mkrefany float32
    stloc.s 5
    ldloc.s 5
    refanyval float32
    ldloc.3
    conv.i8
    ldc.i8 32767
    and
    ldc.i8 -16384
    add
    conv.r4
    ldc.r4 0.1
    mul
    ldloc.0
    ldc.i4 8191
    and
    ldc.i4 -4096
    add
    conv.r4
    ldc.r4 0.5
    mul
    sub
    ldc.r4 -8.0
    sub
    stind.r4
    ldarg.2
    neg
    stloc.3
    ldloc.2
    dup
    ldind.i4
    ldloc.3
    ldc.i4.2
    shr
    conv.r4
    ldc.r4 0.75
    mul
    conv.i4
    ldloc.3
    ldc.i4.2
    shr
    conv.r4
    ldc.r4 0.75
    mul
    conv.i4
    neg
    and
    xor
    stobj int32
    ldarg.0
    conv.u8
    ldarg.0
    ldloc.3
    conv.i8
    ldc.i8 137438953472
    ldloc.3
    ldc.i4 32767
    and
    ldc.i4 -16384
    add
    conv.r4
    ldc.r4 0.1
    mul
    call valuetype [mscorlib]System.Nullable`1<int64> Program::H15<int64>(int64, native uint, !!0, !!0, float32)
    stloc.s 6
    ldsfld int64 Observe::trace
    ldloc.s 6
    call int64 Observe::Fold(int64, valuetype [mscorlib]System.Nullable`1<int64>)
    stsfld int64 Observe::trace
    ldsfld int64 Observe::trace
    ldarg.0
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    box !!0
    call int64 Observe::FoldBox(int64, object)
    ldloc.0
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldloc.1
    box !!0
    call int64 Observe::FoldBox(int64, object)
    ldloc.3
    conv.i8
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldloc.1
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

.class public sealed C0 extends [mscorlib]System.Object {
  .field public uint64 f4

  .method public hidebysig specialname rtspecialname instance void .ctor(int32) {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ldarg.0
    ldarg.s 1
    conv.i8
    stfld uint64 C0::f4
    ret
  }
}

.class public G1`1<T> extends [mscorlib]System.Object {
  .field public static native int z2
  .field public native uint f5
  .field public !0 f6

  .method public hidebysig specialname rtspecialname instance void .ctor(int32) {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ldarg.0
    ldarg.1
    conv.i
    stfld native uint class G1`1<!0>::f5
    ret
  }
}

.class public C3 extends class G1`1<object> {
  .field public uint32 f7

  .method public hidebysig specialname rtspecialname instance void .ctor(int32) {
    ldarg.0
    ldarg.1
    call instance void class G1`1<object>::.ctor(int32)
    ldarg.0
    ldc.i4.1
    ldarg.1
    xor
    stfld uint32 C3::f7
    ret
  }
}

.class public abstract sealed Observe extends [mscorlib]System.Object {
  .field public static int64 trace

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
    isinst int64
    brfalse.s IL_0033
    ldarg.1
    unbox.any int64
    add
    ldc.i8 1000000007
    mul
  IL_0033:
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

  .method public hidebysig static int64 Fold(int64, valuetype [mscorlib]System.Nullable`1<int64>) noinlining {
    ldarg.0
    ldarga.s 1
    call instance bool valuetype [mscorlib]System.Nullable`1<int64>::get_HasValue()
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    call instance !0 valuetype [mscorlib]System.Nullable`1<int64>::GetValueOrDefault()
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

  .method public hidebysig static string Classify(object) noinlining {
    ldarg.0
    isinst SubError
    brfalse.s IL_001b
    ldstr "threw SubError "
    ldc.i8 128
    br IL_00a1
  IL_001b:
    ldarg.0
    isinst Error
    brfalse.s IL_0033
    ldstr "threw Error "
    ldc.i8 64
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

  .method public hidebysig static int64 Fold(int64, class C0) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_0015
    ldarg.1
    ldfld uint64 C0::f4
    add
    ldc.i8 1000000007
    mul
  IL_0015:
    ret
  }

  .method public hidebysig static int64 Fold(int64, class G1`1<int64>) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_0027
    ldarg.1
    ldfld native uint class G1`1<int64>::f5
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld !0 class G1`1<int64>::f6
    add
    ldc.i8 1000000007
    mul
  IL_0027:
    ret
  }

  .method public hidebysig static int64 Fold(int64, class G1`1<object>) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_002b
    ldarg.1
    ldfld native uint class G1`1<object>::f5
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld !0 class G1`1<object>::f6
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_002b:
    ret
  }

  .method public hidebysig static int64 Fold(int64, class C3) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_001c
    ldarg.1
    call int64 Observe::Fold(int64, class G1`1<object>)
    ldarg.1
    ldfld uint32 C3::f7
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_001c:
    ret
  }

  .method public hidebysig static int64 State() noinlining {
    ldc.i8 0
    ldsfld int64 Program::s8
    add
    ldc.i8 1000000007
    mul
    ldsfld valuetype [mscorlib]System.Nullable`1<int64> Program::s9
    call int64 Observe::Fold(int64, valuetype [mscorlib]System.Nullable`1<int64>)
    ldsfld class C0 Program::s10
    call int64 Observe::Fold(int64, class C0)
    ldsfld class G1`1<int64> Program::s11
    call int64 Observe::Fold(int64, class G1`1<int64>)
    ldsfld class G1`1<object> Program::s12
    call int64 Observe::Fold(int64, class G1`1<object>)
    ldsfld class C3 Program::s13
    call int64 Observe::Fold(int64, class C3)
    ldsfld class C0 Program::s14
    call int64 Observe::Fold(int64, class C0)
    ret
  }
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
    ldarg.0
    ldstr "small methods "
    call void Observe::Print(int64, string, string)
    .try {
      ldc.i8 0
      ldarg.s 7
      ldarg.s 5
      conv.u
      ldarg.s 6
      ldarg.s 7
      ldarg.s 9
      call valuetype [mscorlib]System.Nullable`1<int64> Program::H15<int64>(int64, native uint, !!0, !!0, float32)
      call int64 Observe::Fold(int64, valuetype [mscorlib]System.Nullable`1<int64>)
      ldarg.0
      ldstr "H15<int64> "
      call void Observe::Print(int64, string, string)
      leave.s IL_005a
    } catch [mscorlib]System.Exception {
      ldarg.0
      ldstr "H15<int64> "
      call void Observe::Threw(object, string, string)
      leave.s IL_005a
    }
    .try {
    IL_005a:
      ldc.i8 0
      ldarg.s 6
      ldarg.s 7
      conv.u
      ldsfld valuetype [mscorlib]System.Nullable`1<int64> Program::s9
      ldsfld valuetype [mscorlib]System.Nullable`1<int64> Program::s9
      ldarg.s 8
      call valuetype [mscorlib]System.Nullable`1<int64> Program::H15<valuetype [mscorlib]System.Nullable`1<int64>>(int64, native uint, !!0, !!0, float32)
      call int64 Observe::Fold(int64, valuetype [mscorlib]System.Nullable`1<int64>)
      ldarg.0
      ldstr "H15<System.Nullable`1<int64>> "
      call void Observe::Print(int64, string, string)
      leave.s IL_0098
    } catch [mscorlib]System.Exception {
      ldarg.0
      ldstr "H15<System.Nullable`1<int64>> "
      call void Observe::Threw(object, string, string)
      leave.s IL_0098
    }
  IL_0098:
    call int64 Observe::State()
    ldarg.0
    ldstr "state after small methods "
    call void Observe::Print(int64, string, string)
    .try {
      ldc.i8 0
      ldarg.s 6
      conv.i
      ldsfld class C0 Program::s10
      ldarg.3
      ldsfld class C3 Program::s13
      call !!0 Program::M16<class C0>(native int, !!0, uint32, object)
      call int64 Observe::Fold(int64, class C0)
      ldarg.0
      ldstr "M16<C0> "
      call void Observe::Print(int64, string, string)
      leave.s IL_00e3
    } catch [mscorlib]System.Exception {
      ldarg.0
      ldstr "M16<C0> "
      call void Observe::Threw(object, string, string)
      leave.s IL_00e3
    }
  IL_00e3:
    call int64 Observe::State()
    ldarg.0
    ldstr "state after M16<C0> "
    call void Observe::Print(int64, string, string)
    .try {
      ldc.i8 0
      ldarg.s 5
      conv.i
      ldsfld valuetype [mscorlib]System.Nullable`1<int64> Program::s9
      ldarg.1
      ldsfld class C0 Program::s10
      call !!0 Program::M16<valuetype [mscorlib]System.Nullable`1<int64>>(native int, !!0, uint32, object)
      call int64 Observe::Fold(int64, valuetype [mscorlib]System.Nullable`1<int64>)
      ldarg.0
      ldstr "M16<System.Nullable`1<int64>> "
      call void Observe::Print(int64, string, string)
      leave.s IL_012e
    } catch [mscorlib]System.Exception {
      ldarg.0
      ldstr "M16<System.Nullable`1<int64>> "
      call void Observe::Threw(object, string, string)
      leave.s IL_012e
    }
  IL_012e:
    call int64 Observe::State()
    ldarg.0
    ldstr "state after M16<System.Nullable`1<int64>> "
    call void Observe::Print(int64, string, string)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 10
    ldstr "input 0: "
    ldc.i4 -283985728
    ldc.i4 420031848
    ldc.i4 -1817330576
    ldc.i4 -2015185657
    ldc.i8 -9036879639410167639
    ldc.i8 4633055374967066800
    ldc.i8 -2006226290564757200
    ldc.r4 -0.24
    ldc.r4 -8.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 1: "
    ldc.i4 -264837323
    ldc.i4.s -2
    ldc.i4 562950152
    ldc.i4 2139062143
    ldc.i8 3866801095849819569
    ldc.i8 5858279840986087118
    ldc.i8 2023764523768399003
    ldc.r4 334.0
    ldc.r4 7.9
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 2: "
    ldc.i4 252645135
    ldc.i4 875624918
    ldc.i4.6
    ldc.i4 434731203
    ldc.i8 6991392725312658754
    ldc.i8 1125899906842623
    ldc.i8 -7192845643890146551
    ldc.r4 -0.5
    ldc.r4 0.2
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 3: "
    ldc.i4 27432174
    ldc.i4 1059326625
    ldc.i4.0
    ldc.i4.s 15
    ldc.i8 6
    ldc.i8 9187201950435737471
    ldc.i8 -867713
    ldc.r4 (00 00 00 80) /* -0 */
    ldc.r4 256.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 4: "
    ldc.i4.6
    ldc.i4 -971115249
    ldc.i4 -2147483648
    ldc.i4 257
    ldc.i8 -256
    ldc.i8 -72340172838076674
    ldc.i8 -72340172838076674
    ldc.r4 3.2
    ldc.r4 (00 00 C0 FF) /* -nan */
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ret
  }
}
