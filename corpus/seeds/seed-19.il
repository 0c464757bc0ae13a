.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static int32 s6
  .field public static valuetype [mscorlib]System.Nullable`1<int16> s7
  .field public static class C1 s8
  .field public static object[] s9

  .method public hidebysig static void Setup(int32, int32, float32, float64) noinlining {
    ldarg.0
    stsfld int32 Program::s6
    ldarg.s 1
    newobj instance void valuetype [mscorlib]System.Nullable`1<int16>::.ctor(!0)
    stsfld valuetype [mscorlib]System.Nullable`1<int16> Program::s7
    ldarg 0
    ldc.i4 -1431655766
    ldarg.0
    newobj instance void C1::.ctor(int32, uint32, uint8)
    stsfld class C1 Program::s8
    ldc.i4.s 5
    newarr object
    dup
    ldc.i4.0
    ldsfld class C1 Program::s8
    stelem.ref
    dup
    ldc.i4.2
    ldsfld class C1 Program::s8
    stelem.ref
    dup
    ldc.i4.s 3
    ldsfld class C1 Program::s8
    stelem.ref
    stsfld object[] Program::s9
    ldsfld class C1 Program::s8
    ldsfld object[] Program::s9
    stfld object C1::f3
    ldsfld class C1 Program::s8
    ldsfld class C1 Program::s8
    stfld class C1 C1::f5
    ret
  }

  .method public hidebysig static bool M13(object[], uint16, int32, int32, int32, uint32) noinlining {
    .locals init ([0] object[]&, [1] object[], [2] object, [3] object[], [4] int32, [5] object,
        [6] object)
    ldarg.0
    stloc.1
    ldloca 1
    stloc.0
    ldarg.1
    ldc.i4.1
    and
    ldarg.1
    ldc.i4.s 1
    and
    bge.un.s IL_0017
    ldsfld class C1 Program::s8
    br.s IL_001c
  IL_0017:
    ldsfld class C1 Program::s8
  IL_001c:
    ldarg.s 5
    ldarg.s 5
    ldc.i4.s 15
    and
    shr
    ldarg.2
    ldc.i4.s 16
    shr
    conv.r8
    ldsfld valuetype [mscorlib]System.Nullable`1<int16> Program::s7
    box valuetype [mscorlib]System.Nullable`1<int16>
    stloc.2
    ldloc.2
    unbox.any valuetype [mscorlib]System.Nullable`1<int16>
    ldarg.3
    ldc.i4.s 127
    and
    ldc.i4.s -64
    add
    conv.r8
    ldc.r8 1.9
    mul
    dup
    ldarg.1
    ldc.i4.1
    and
    conv.r8
    add
    ceq
    brfalse.s IL_0060
    ldsfld class C1 Program::s8
    br IL_0065
  IL_0060:
    ldsfld class C1 Program::s8
  IL_0065:
    call instance class C1 C1::V12(int32, float64, valuetype [mscorlib]System.Nullable`1<int16>, class I0)
    ldfld class C1 C1::f5
    dup
    brtrue.s IL_0078
    pop
    ldsfld class C1 Program::s8
  IL_0078:
    ldarg.s 5
    ldc.i4.s 16
    shr.un
    ldc.i4.3
    shl
    conv.u2
    stfld uint16 C1::f2
    ldarg.0
    stloc.3
    ldarg.s 4
    ldc.i4 1
    and
    stloc.s 4
    ldloc.3
    ldloc.s 4
    ldc.i4.2
    add
    ldarg.2
    ldc.i4 12
    and
    ldc.i4.4
    beq.s IL_00a3
    ldarg.0
    br.s IL_00a4
  IL_00a3:
    ldnull
  IL_00a4:
    stelem.ref
    ldloc.3
    ldloc.s 4
    ldelem.ref
    stloc.s 5
    ldsfld int64 Observe::trace
    ldloc.s 5
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldloc.3
    ldloc.s 4
    ldc.i4.1
    add
    ldelem object
    stloc.s 6
    ldsfld int64 Observe::trace
    ldloc.s 6
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldsfld class C1 Program::s8
    ldfld class C1 C1::f5
    ldarg.2
    ldc.i4.7
    and
    newarr float32
    ldlen
    conv.i4
    conv.u2
    stfld uint16 C1::f2
    ldsfld int64 Observe::trace
    ldarg.3
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.s 5
    conv.i8
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldarga.s 3
    ldind.i4
    ret
  }
}

.class public interface abstract I0 {
  .method public hidebysig newslot abstract virtual instance valuetype [mscorlib]System.Nullable`1<int16> V11(class I0, int32, float32) {}
}

.class public sealed C1 extends [mscorlib]System.Object
    implements I0 {
  .field public uint16 f2
  .field public object f3
  .field public valuetype [mscorlib]System.Nullable`1<int16> f4
  .field public class C1 f5

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, uint32, uint8) {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ldarg.0
    ldarg.2
    ldc.i4.s -128
    sub
    stfld uint16 C1::f2
    ldarg.0
    ldarg.2
    newobj instance void valuetype [mscorlib]System.Nullable`1<int16>::.ctor(!0)
    stfld valuetype [mscorlib]System.Nullable`1<int16> C1::f4
    ret
  }

  .method public hidebysig instance void H10(int32, int32, int32, object[]) aggressiveinlining {
    .locals init ([0] bool, [1] object, [2] int32&)
    ldloc.s 0
    ldc.i4 12
    and
    ldc.i4 4
    beq IL_001c
    ldsfld class C1 Program::s8
    br IL_001d
  IL_001c:
    ldnull
  IL_001d:
    stloc.s 1
    ldarga 1
    stloc 2
    ldloc.s 2
    ldarg.s 3
    ldc.i4 32767
    and
    conv.r4
    ldc.r4 1.3
    mul
    conv.u2
    stind.i4
    ldloc 2
    ldc.i4 2
    add
    ldarg 1
    stind.i1
    ldloc 2
    ldc.i4 2
    add
    ldarg 3
    ldc.i4 31
    shr.un
    stind.i1
    ldarg.s 0
    ldfld uint16 C1::f2
    starg.s 1
    ldloc.s 2
    ldc.i4 2
    add
    ldobj uint16
    ldloc 0
    xor
    ldc.i4 1
    and
    stloc.s 0
    ldsfld int64 Observe::trace
    ldarg 1
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.s 2
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.s 4
    call int64 Observe::Fold(int64, object[])
    ldloc.s 0
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldloc 1
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ret
  }

  .method public hidebysig newslot virtual final instance valuetype [mscorlib]System.Nullable`1<int16> ExplicitV11(class I0, int32, float32) aggressiveinlining {
    .override method instance valuetype [mscorlib]System.Nullable`1<int16> I0::V11(class I0, int32, float32)
    ldsfld valuetype [mscorlib]System.Nullable`1<int16> Program::s7
    ret
  }

  .method public hidebysig newslot virtual instance class C1 V12(int32, float64, valuetype [mscorlib]System.Nullable`1<int16>, class I0) {
    .locals init ([0] valuetype [mscorlib]System.Nullable`1<int16>)
    ldarg.1
    ldsflda valuetype [mscorlib]System.Nullable`1<int16> Program::s7
    call instance bool valuetype [mscorlib]System.Nullable`1<int16>::get_HasValue()
    brtrue.s IL_0010
    ldc.i4.6
    br.s IL_0015
  IL_0010:
    ldc.i4 2076704229
  IL_0015:
    xor
    starg 1
    ldsfld int64 Observe::trace
    ldarg.1
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.2
    call int64 Observe::Fold(int64, float64)
    ldarg.3
    call int64 Observe::Fold(int64, valuetype [mscorlib]System.Nullable`1<int16>)
    ldarg.s 4
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldloc.0
    call int64 Observe::Fold(int64, valuetype [mscorlib]System.Nullable`1<int16>)
    stsfld int64 Observe::trace
    ldarg.1
    ldc.i4.0
    clt.un
    brtrue.s IL_005d
    ldarg.0
    br.s IL_0062
  IL_005d:
    ldsfld class C1 Program::s8
  IL_0062:
    ret
  }
}

.class public abstract sealed Observe extends [mscorlib]System.Object {
  .field public static int64 trace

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

  .method public hidebysig static int64 Fold(int64, valuetype [mscorlib]System.Nullable`1<int16>) noinlining {
    ldarg.0
    ldarga.s 1
    call instance bool valuetype [mscorlib]System.Nullable`1<int16>::get_HasValue()
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    call instance !0 valuetype [mscorlib]System.Nullable`1<int16>::GetValueOrDefault()
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ret
  }

  .method public hidebysig static int64 Fold(int64, class C1) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_004b
    ldarg.1
    ldfld uint16 C1::f2
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld object C1::f3
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld valuetype [mscorlib]System.Nullable`1<int16> C1::f4
    call int64 Observe::Fold(int64, valuetype [mscorlib]System.Nullable`1<int16>)
    ldarg.1
    ldfld class C1 C1::f5
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_004b:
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

  .method public hidebysig static int64 State() noinlining {
    ldc.i8 0
    ldsfld int32 Program::s6
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldsfld valuetype [mscorlib]System.Nullable`1<int16> Program::s7
    call int64 Observe::Fold(int64, valuetype [mscorlib]System.Nullable`1<int16>)
    ldsfld class C1 Program::s8
    call int64 Observe::Fold(int64, class C1)
    ldsfld object[] Program::s9
    call int64 Observe::Fold(int64, object[])
    ret
  }

  .method public hidebysig static string Classify(object) noinlining {
    ldarg.0
    isinst [mscorlib]System.NullReferenceException
    brfalse.s IL_0018
    ldstr "threw NullReferenceException "
    ldc.i8 4
    br.s IL_0056
  IL_0018:
    ldarg.0
    isinst [mscorlib]System.InvalidCastException
    brfalse.s IL_0030
    ldstr "threw InvalidCastException "
    ldc.i8 16
    br.s IL_0056
  IL_0030:
    ldarg.0
    isinst [mscorlib]System.ArrayTypeMismatchException
    brfalse.s IL_0048
    ldstr "threw ArrayTypeMismatchException "
    ldc.i8 32
    br.s IL_0056
  IL_0048:
    ldstr "threw an unexpected exception "
    ldc.i8 511
  IL_0056:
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

.class public abstract sealed Driver extends [mscorlib]System.Object {
  .method public hidebysig static void Run0(string, int32, int32, int32, int32, float32, float32, float64, float64) noinlining {
    ldc.i8 0
    ldarg.1
    ldarg.2
    ldarg.s 5
    ldarg.s 8
    call void Program::Setup(int32, int32, float32, float64)
    ldsfld class C1 Program::s8
    ldarg.1
    ldarg.2
    ldarg.3
    ldsfld object[] Program::s9
    call instance void C1::H10(int32, int32, int32, object[])
    ldsfld class C1 Program::s8
    ldsfld class C1 Program::s8
    ldarg.s 4
    ldarg.s 5
    call instance valuetype [mscorlib]System.Nullable`1<int16> C1::ExplicitV11(class I0, int32, float32)
    call int64 Observe::Fold(int64, valuetype [mscorlib]System.Nullable`1<int16>)
    ldsfld class C1 Program::s8
    ldarg.2
    ldarg.s 7
    ldsfld valuetype [mscorlib]System.Nullable`1<int16> Program::s7
    ldsfld class C1 Program::s8
    call instance class C1 C1::V12(int32, float64, valuetype [mscorlib]System.Nullable`1<int16>, class I0)
    call int64 Observe::Fold(int64, class C1)
    ldarg.0
    ldstr "small methods "
    call void Observe::Print(int64, string, string)
    call int64 Observe::State()
    ldarg.0
    ldstr "state after small methods "
    call void Observe::Print(int64, string, string)
    .try {
      ldsfld object[] Program::s9
      ldarg.s 4
      conv.u2
      ldarg.1
      ldarg.2
      ldarg.3
      ldarg.s 4
      call bool Program::M13(object[], uint16, int32, int32, int32, uint32)
      conv.i8
      ldarg.0
      ldstr "M13 "
      call void Observe::Print(int64, string, string)
      leave.s IL_00a2
    } catch [mscorlib]System.Exception {
      ldarg.0
      ldstr "M13 "
      call void Observe::Threw(object, string, string)
      leave.s IL_00a2
    }
  IL_00a2:
    call int64 Observe::State()
    ldarg.0
    ldstr "state after M13 "
    call void Observe::Print(int64, string, string)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 9
    ldstr "input 0: "
    ldc.i4 -790834686
    ldc.i4 512949621
    ldc.i4 952337995
    ldc.i4 893089467
    ldc.r4 66.0
    ldc.r4 0.8
    ldc.r8 -2.658976930792377
    ldc.r8 -1459.6666666666667
    call void Driver::Run0(string, int32, int32, int32, int32, float32, float32, float64, float64)
    ldstr "input 1: "
    ldc.i4 823056257
    ldc.i4 -662403897
    ldc.i4 287498922
    ldc.i4 995639371
    ldc.r4 -8.0
    ldc.r4 -8.0
    ldc.r8 0.8555667001003009
    ldc.r8 -127.99999999999999
    call void Driver::Run0(string, int32, int32, int32, int32, float32, float32, float64, float64)
    ldstr "input 2: "
    ldc.i4 -1153827331
    ldc.i4 209878942
    ldc.i4 1229239510
    ldc.i4 -2026667497
    ldc.r4 1372.0
    ldc.r4 709.0
    ldc.r8 -4.5
    ldc.r8 -174.0
    call void Driver::Run0(string, int32, int32, int32, int32, float32, float32, float64, float64)
    ldstr "input 3: "
    ldc.i4 -787566818
    ldc.i4 -1474921964
    ldc.i4 1479106265
    ldc.i4 -122345
    ldc.r4 2.5
    ldc.r4 -47.29
    ldc.r8 -5.0e-324
    ldc.r8 8.6
    call void Driver::Run0(string, int32, int32, int32, int32, float32, float32, float64, float64)
    ldstr "input 4: "
    ldc.i4 1166122075
    ldc.i4.m1
    ldc.i4.s 66
    ldc.i4.m1
    ldc.r4 4.7933803
    ldc.r4 -3.0762286
    ldc.r8 -5.0e-324
    ldc.r8 -2.220446049250313e-16
    call void Driver::Run0(string, int32, int32, int32, int32, float32, float32, float64, float64)
    ret
  }
}
