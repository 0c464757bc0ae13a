.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static uint32 s10
  .field public static valuetype S1 s11
  .field public static valuetype [mscorlib]System.Nullable`1<int64> s12
  .field public static class C5 s13
  .field public static object[] s14

  .method public hidebysig static void Setup(int32, int32, int64) noinlining {
    ldarg.1
    stsfld uint32 Program::s10
    ldarg.0
    ldarg.2
    conv.i4
    ldarg.0
    newobj instance void S1::.ctor(int32, int32, int32)
    stsfld valuetype S1 Program::s11
    ldarg.2
    newobj instance void valuetype [mscorlib]System.Nullable`1<int64>::.ctor(!0)
    stsfld valuetype [mscorlib]System.Nullable`1<int64> Program::s12
    ldarg.1
    ldarg.1
    newobj instance void C5::.ctor(int32, int32)
    stsfld class C5 Program::s13
    ldc.i4.6
    newarr object
    dup
    ldc.i4.0
    ldsfld class C5 Program::s13
    stelem object
    dup
    ldc.i4.1
    ldsfld class C5 Program::s13
    stelem object
    dup
    ldc.i4.2
    ldsfld class C5 Program::s13
    stelem.ref
    stsfld object[] Program::s14
    ldsflda valuetype S1 Program::s11
    ldsfld class C5 Program::s13
    stfld class C5 S1::f6
    ret
  }

  .method public hidebysig static int32 M17(int64, valuetype E0, int64, uint64) noinlining {
    .locals init ([0] bool, [1] valuetype [mscorlib]System.Nullable`1<int64>&, [2] int32,
        [3] object, [4] int64, [5] int64, [6] int32)
    ldarg.3
    conv.i4
    stloc.0
    ldsflda valuetype [mscorlib]System.Nullable`1<int64> Program::s12
    stloc.1
    ldarg.2
    ldarg.1
    conv.u8
    ldc.i4.1
    shr
    ldc.i8 65
    add.ovf
    add
    starg.s 2
    .try {
      ldsflda valuetype S1 Program::s11
      ldflda int32 S1::f3
      dup
      ldind.i4
      ldloc.0
      stloc.2
      ldloc.2
      not
      ldloc.0
      ldc.i4.s 97
      div.un
      ldloc.0
      ldc.i4.s 97
      div.un
      add
      ldloc.0
      ldc.i4.s 97
      div.un
      add
      not
      and
      add
      stind.i4
      ldarg.2
      conv.u4
      ldc.i4.8
      and
      brfalse.s IL_004a
      ldsfld valuetype S1 Program::s11
      br.s IL_005b
    IL_004a:
      ldsfld valuetype S1 Program::s11
      box S1
      stloc.3
      ldloc.3
      unbox.any S1
    IL_005b:
      stsfld valuetype S1 Program::s11
      ldarg.0
      ldc.i8 -9223372036854775807
      mul
      neg
      stloc.s 4
      ldloc.s 4
      ldarg.0
      ldc.i8 3
      and
      ldc.i8 255
      add
      ldc.i8 257
      clt.un
      conv.i8
      mul.ovf
      ldarg.2
      ldc.i8 128
      rem.un
      add
      starg.s 3
      ldloc.0
      ldc.i4.1
      and
      stloc.0
      leave.s IL_00d9
    } catch [mscorlib]System.NullReferenceException {
      call string Observe::Classify(object)
      pop
      ldarg.3
      ldloc.0
      conv.i8
      ldc.i8 -9223372036854775808
      xor
      sub
      starg.s 3
      leave.s IL_00d9
    } catch [mscorlib]System.Object {
      pop
      ldarg.0
      ldarg.2
      stloc.s 5
      ldloc.s 5
      ldc.i8 1
      add
      ldloc.s 5
      cgt
      conv.i8
      sub
      starg.s 0
      leave.s IL_00d9
    }
  IL_00d9:
    ldsfld int64 Observe::trace
    ldarg.0
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.3
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldarg.1
    stloc.s 6
    ldloc.s 6
    ldarg.1
    ldc.i4.5
    shr.un
    ldloc.s 6
    xor
    add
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
  .field public specialname rtspecialname int32 value__
}

.class public sealed S1 extends [mscorlib]System.ValueType {
  .field public uint32 f2
  .field public int32 f3
  .field public int64 f4
  .field public class C5 f6

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, int32, int32) {
    ldarg.0
    initobj S1
    ldarg.0
    ldarg.2
    stfld uint32 S1::f2
    ldarg.0
    ldarg.3
    stfld int32 S1::f3
    ldarg.0
    ldarg.1
    conv.u8
    stfld int64 S1::f4
    ret
  }

  .method public hidebysig instance int16 H15(int64, object[], int32) {
    .locals init ([0] int32)
    ldarg.1
    ldarg.1
    ldarg.1
    ldarg.1
    sub
    sub
    sub
    starg.s 1
    .try {
      ldarg.3
      ldarg.1
      conv.u4
      stloc.0
      ldloc.0
      ldc.i4 -2147483648
      cgt.un
      xor
      starg.s 3
      leave.s IL_0027
    } finally {
      ldarg.2
      isinst C5
      ldnull
      cgt.un
      conv.i8
      starg.s 1
      endfinally
    }
  IL_0027:
    ldsfld int64 Observe::trace
    ldarg.1
    add
    ldc.i8 1000000007
    mul
    ldarg.3
    conv.i8
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldarg.3
    ldc.i4 262144
    xor
    ldc.i4 262144
    ceq
    ldc.i4.1
    shr.un
    ldc.i4 2147467264
    add.ovf.un
    conv.i2
    ret
  }
}

.class public C5 extends [mscorlib]System.Object {
  .field public int32 f7
  .field public int32 f8
  .field public valuetype [mscorlib]System.Nullable`1<int64> f9

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, int32) {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ldarg.0
    ldarg.1
    stfld int32 C5::f7
    ldarg.0
    ldarg.1
    stfld int32 C5::f8
    ldarg.0
    ldarg.2
    conv.u8
    newobj instance void valuetype [mscorlib]System.Nullable`1<int64>::.ctor(!0)
    stfld valuetype [mscorlib]System.Nullable`1<int64> C5::f9
    ret
  }
}

.class public abstract sealed Observe extends [mscorlib]System.Object {
  .field public static int64 trace

  .method public hidebysig static string Classify(object) noinlining {
    ldarg.0
    isinst SubError
    brfalse.s IL_0018
    ldstr "threw SubError "
    ldc.i8 128
    br.s IL_0086
  IL_0018:
    ldarg.0
    isinst Error
    brfalse.s IL_0030
    ldstr "threw Error "
    ldc.i8 64
    br.s IL_0086
  IL_0030:
    ldarg.0
    isinst [mscorlib]System.DivideByZeroException
    brfalse.s IL_0048
    ldstr "threw DivideByZeroException "
    ldc.i8 1
    br.s IL_0086
  IL_0048:
    ldarg.0
    isinst [mscorlib]System.OverflowException
    brfalse.s IL_0060
    ldstr "threw OverflowException "
    ldc.i8 2
    br.s IL_0086
  IL_0060:
    ldarg.0
    isinst [mscorlib]System.NullReferenceException
    brfalse.s IL_0078
    ldstr "threw NullReferenceException "
    ldc.i8 4
    br.s IL_0086
  IL_0078:
    ldstr "threw an unexpected exception "
    ldc.i8 511
  IL_0086:
    ldsfld int64 Observe::trace
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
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

  .method public hidebysig static int64 Fold(int64, valuetype S1) noinlining {
    ldarg.0
    ldarga.s 1
    ldfld uint32 S1::f2
    conv.i8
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
    ldfld int64 S1::f4
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld class C5 S1::f6
    ldnull
    cgt.un
    conv.i8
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

  .method public hidebysig static int64 Fold(int64, class C5) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_0033
    ldarg.1
    ldfld int32 C5::f7
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld int32 C5::f8
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld valuetype [mscorlib]System.Nullable`1<int64> C5::f9
    call int64 Observe::Fold(int64, valuetype [mscorlib]System.Nullable`1<int64>)
  IL_0033:
    ret
  }

  .method public hidebysig static int64 Fold(int64, object[]) noinlining {
    .locals init ([0] int32)
    ldarg.0
    ldarg.1
    brfalse.s IL_0024
  IL_0004:
    ldarg.1
    ldloc.0
    ldelem object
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

  .method public hidebysig static int64 State() noinlining {
    ldc.i8 0
    ldsfld uint32 Program::s10
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldsfld valuetype S1 Program::s11
    call int64 Observe::Fold(int64, valuetype S1)
    ldsfld valuetype [mscorlib]System.Nullable`1<int64> Program::s12
    call int64 Observe::Fold(int64, valuetype [mscorlib]System.Nullable`1<int64>)
    ldsfld class C5 Program::s13
    call int64 Observe::Fold(int64, class C5)
    ldsfld object[] Program::s14
    call int64 Observe::Fold(int64, object[])
    ret
  }
}

.class public sealed D16 extends [mscorlib]System.MulticastDelegate {
  .method public hidebysig specialname rtspecialname instance void .ctor(object, native int) runtime {}

  .method public hidebysig newslot virtual instance int16 Invoke(int64, object[], int32) runtime {}
}

.class public abstract sealed Driver extends [mscorlib]System.Object {
  .method public hidebysig static void Run0(string, int32, int32, int32, int32, int64, int64, int64) noinlining {
    ldc.i8 0
    ldarg.1
    ldarg.2
    ldarg.s 7
    call void Program::Setup(int32, int32, int64)
    ldsflda valuetype S1 Program::s11
    ldarg.s 5
    ldsfld object[] Program::s14
    ldarg.1
    call instance int16 S1::H15(int64, object[], int32)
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
    ldarg.s 7
    ldarg.3
    ldarg.s 6
    ldarg.s 7
    call int32 Program::M17(int64, valuetype E0, int64, uint64)
    conv.i8
    ldarg.0
    ldstr "M17 "
    call void Observe::Print(int64, string, string)
    call int64 Observe::State()
    ldarg.0
    ldstr "state after M17 "
    call void Observe::Print(int64, string, string)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    ldstr "input 0: "
    ldc.i4 544821933
    ldc.i4 454891265
    ldc.i4 497574388
    ldc.i4 588637719
    ldc.i8 6769642042742816642
    ldc.i8 -7892393557833372115
    ldc.i8 -5553382456715770809
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64)
    ldstr "input 1: "
    ldc.i4 710938082
    ldc.i4 1744620215
    ldc.i4 -558098346
    ldc.i4 -942806208
    ldc.i8 2263190342062733816
    ldc.i8 8841842076982955174
    ldc.i8 4096245208738859727
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64)
    ldstr "input 2: "
    ldc.i4 -390451627
    ldc.i4 -1028516141
    ldc.i4 746166716
    ldc.i4 -411217676
    ldc.i8 -4497114471694892981
    ldc.i8 -4398046511103
    ldc.i8 8
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64)
    ldstr "input 3: "
    ldc.i4 661721319
    ldc.i4 2139062143
    ldc.i4 -1122665774
    ldc.i4 1707049316
    ldc.i8 9187201950435737471
    ldc.i8 7121043291819002439
    ldc.i8 6033769230033522958
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64)
    ldstr "input 4: "
    ldc.i4.s 20
    ldc.i4.1
    ldc.i4.3
    ldc.i4 957239385
    ldc.i8 -41
    ldc.i8 2251799813685248
    ldc.i8 4398046511104
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64)
    ret
  }
}
