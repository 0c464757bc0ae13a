.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static valuetype S1 s13
  .field public static class C8 s14

  .method public hidebysig static void Setup(int32, int32, int64, native int, float64) noinlining {
    ldarg.2
    conv.i4
    newobj instance void S1::.ctor(int32)
    stsfld valuetype S1 Program::s13
    ldarg.0
    newobj instance void C8::.ctor(int32)
    stsfld class C8 Program::s14
    ldsflda valuetype S1 Program::s13
    ldsfld class C8 Program::s14
    stfld class I0 S1::f3
    ldsfld class C8 Program::s14
    ldsfld class C8 Program::s14
    stfld class C8 C8::f10
    volatile.
    ldsfld class C8 Program::s14
    volatile.
    ldsfld class C8 Program::s14
    stfld class C8 C8::f11
    ldsfld class C8 Program::s14
    ldsfld class C8 Program::s14
    stfld class C8 C8::f12
    ret
  }
}

.class public interface abstract I0 {}

.class public sequential sealed S1 extends [mscorlib]System.ValueType {
  .field public float64 f2
  .field public class I0 f3
  .field public native int f4
  .field public int8 f5
  .field public native int f6
  .field public float64 f7

  .method public hidebysig specialname rtspecialname instance void .ctor(int32) {
    ldarg.0
    initobj S1
    ldarg 0
    ldarg.1
    conv.i1
    conv.r8
    ldc.r8 0.5
    mul
    stfld float64 S1::f2
    ldarg.0
    ldarg.1
    conv.i
    stfld native int S1::f4
    ldarg.0
    ldarg.1
    ldc.i4 129
    sub
    conv.i1
    stfld int8 S1::f5
    ldarg.0
    ldarg.1
    ldc.i4 536870911
    and
    conv.r8
    ldc.r8 1.3
    mul
    conv.ovf.u
    stfld native int S1::f6
    ldarg 0
    ldarg.1
    ldc.i4 32767
    and
    ldc.i4 -16384
    add
    conv.r8
    ldc.r8 1.9
    mul
    stfld float64 S1::f7
    ret
  }
}

.class public C8 extends [mscorlib]System.Object
    implements I0 {
  .field public int64 f9
  .field public class C8 f10
  .field public class C8 f11
  .field public class C8 f12

  .method public hidebysig specialname rtspecialname instance void .ctor(int32) {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ldarg.0
    ldarg.1
    conv.i8
    ldc.i8 -9187201950435737472
    add
    stfld int64 C8::f9
    ret
  }

  .method public hidebysig instance int32 H15(class I0&, native int, class C8, int32) noinlining {
    .locals init ([0] int16)
    ldarg.s 2
    conv.u4
    conv.i2
    stloc.s 0
    ldsflda valuetype S1 Program::s13
    ldarg.s 4
    conv.i8
    ldc.i8 32767
    and
    ldc.i8 -16384
    add
    conv.r8
    ldc.r8 0.1
    mul
    neg
    volatile.
    stfld float64 S1::f2
    ldsfld int64 Observe::trace
    ldarg 3
    call int64 Observe::Fold(int64, class C8)
    ldloc.0
    conv.i8
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldarg.s 4
    conv.i2
    ldc.i4 237
    mul.ovf
    ret
  }

  .method public hidebysig instance float64 M16(uint32, int64, class I0&) noinlining {
    .locals init ([0] uint16, [1] uint32, [2] int64, [3] valuetype S1, [4] valuetype S1,
        [5] valuetype S1, [6] float64, [7] int32)
    ldarg.s 2
    conv.u4
    stloc 1
    ldarg 1
    conv.i8
    neg
    stloc 2
    ldloc 2
    conv.i
    ldc.i8 -9223372036854775805
    conv.i
    and
    ldc.i4.2
    conv.i
    sub
    conv.u2
    conv.i8
    call void Observe::Trace(int64)
    ldsflda valuetype S1 Program::s13
    ldloc.s 2
    ldc.i4 8191
    conv.i8
    and
    ldc.i8 -4096
    add
    conv.r8
    ldc.r8 0.75
    mul
    ldc.r8 79.0
    add
    ldc.r8 4.0
    add
    neg
    stfld float64 S1::f2
    ldloc 1
    conv.i
    ldc.i8 -9223372036854775805
    conv.i
    and
    ldc.i4.2
    conv.i
    sub
    ldloc 0
    conv.i
    ldc.i8 -9223372036854775805
    conv.i
    and
    ldc.i4.2
    conv.i
    sub
    bne.un IL_009d
    ldc.i4 0
    br IL_00a2
  IL_009d:
    ldc.i4 1
  IL_00a2:
    conv.i
    conv.i8
    call void Observe::Trace(int64)
    ldsfld valuetype S1 Program::s13
    stloc 3
    ldloc.s 3
    stloc 4
    ldloca.s 3
    ldsflda valuetype S1 Program::s13
    ldfld float64 S1::f7
    stfld float64 S1::f2
    ldloc.s 4
    stloc 5
    ldsfld int64 Observe::trace
    ldloc 5
    call int64 Observe::Fold(int64, valuetype S1)
    stsfld int64 Observe::trace
    ldloc.s 3
    ldfld float64 S1::f2
    stloc 6
    ldsfld int64 Observe::trace
    ldloc.s 6
    call int64 Observe::Fold(int64, float64)
    stsfld int64 Observe::trace
    ldloc 1
    conv.i
    dup
    sub.ovf.un
    conv.i8
    call void Observe::Trace(int64)
    ldsfld int64 Observe::trace
    ldloc.s 2
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldloc 0
    stloc.s 7
    ldloc.s 7
    ldloc.s 1
    add
    ldc.i4 0
    ceq
    conv.r8
    ret
  }
}

.class public abstract sealed Observe extends [mscorlib]System.Object {
  .field public static int64 trace

  .method public hidebysig static int64 Fold(int64, class C8) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_0054
    ldarg.1
    ldfld int64 C8::f9
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld class C8 C8::f10
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld class C8 C8::f11
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld class C8 C8::f12
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_0054:
    ret
  }

  .method public hidebysig static void Trace(int64) noinlining {
    ldsfld int64 Observe::trace
    ldarg.0
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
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

  .method public hidebysig static int64 Fold(int64, valuetype S1) noinlining {
    ldarg.0
    ldarga.s 1
    ldfld float64 S1::f2
    call int64 Observe::Fold(int64, float64)
    ldarga.s 1
    ldfld class I0 S1::f3
    ldnull
    cgt.un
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
    ldfld int8 S1::f5
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld native int S1::f6
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld float64 S1::f7
    call int64 Observe::Fold(int64, float64)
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
    ldsfld valuetype S1 Program::s13
    call int64 Observe::Fold(int64, valuetype S1)
    ldsfld class C8 Program::s14
    call int64 Observe::Fold(int64, class C8)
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

.class public abstract sealed Driver extends [mscorlib]System.Object {
  .method public hidebysig static void Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64) noinlining {
    .locals init ([0] class I0, [1] class I0)
    ldc.i8 0
    ldarg.1
    ldarg.2
    ldarg.s 7
    ldarg.s 5
    conv.i
    ldarg.s 8
    call void Program::Setup(int32, int32, int64, native int, float64)
    ldsfld class C8 Program::s14
    ldsfld class C8 Program::s14
    stloc.0
    ldloca.s 0
    ldarg.s 7
    conv.i
    ldsfld class C8 Program::s14
    ldarg.3
    call instance int32 C8::H15(class I0&, native int, class C8, int32)
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldloc.0
    ldnull
    cgt.un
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
    .try {
      ldc.i8 0
      ldsfld class C8 Program::s14
      ldarg.s 4
      ldarg.s 7
      ldsfld class C8 Program::s14
      stloc.1
      ldloca.s 1
      call instance float64 C8::M16(uint32, int64, class I0&)
      call int64 Observe::Fold(int64, float64)
      ldloc.1
      ldnull
      cgt.un
      conv.i8
      add
      ldc.i8 1000000007
      mul
      ldarg.0
      ldstr "C8::M16 "
      call void Observe::Print(int64, string, string)
      leave.s IL_00b7
    } catch [mscorlib]System.Exception {
      ldarg.0
      ldstr "C8::M16 "
      call void Observe::Threw(object, string, string)
      leave.s IL_00b7
    }
  IL_00b7:
    call int64 Observe::State()
    ldarg.0
    ldstr "state after C8::M16 "
    call void Observe::Print(int64, string, string)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 10
    ldstr "input 0: "
    ldc.i4 545772954
    ldc.i4 -651313994
    ldc.i4 427537650
    ldc.i4 1596153717
    ldc.i8 -4779091410232509010
    ldc.i8 -4075350319426600645
    ldc.i8 -1762736566744587125
    ldc.r8 0.625
    ldc.r8 1.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 1: "
    ldc.i4 76310
    ldc.i4.6
    ldc.i4 -1161695199
    ldc.i4 -42009550
    ldc.i8 -14555859459596425
    ldc.i8 5930233326893898208
    ldc.i8 -1138286517431119791
    ldc.r8 0.875
    ldc.r8 1.5
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 2: "
    ldc.i4 1497391005
    ldc.i4 580521945
    ldc.i4 2147483647
    ldc.i4 -1160409842
    ldc.i8 513
    ldc.i8 -1
    ldc.i8 -2323036459249800568
    ldc.r8 65536.00000000001
    ldc.r8 45.5
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 3: "
    ldc.i4 1365460959
    ldc.i4.2
    ldc.i4 -1431655766
    ldc.i4 1271454986
    ldc.i8 -5373988811081677935
    ldc.i8 2147483649
    ldc.i8 3
    ldc.r8 0.0
    ldc.r8 -4.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 4: "
    ldc.i4 131071
    ldc.i4 -710977402
    ldc.i4 65536
    ldc.i4 32767
    ldc.i8 6
    ldc.i8 -2
    ldc.i8 358647893754387801
    ldc.r8 0.25
    ldc.r8 2535.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ret
  }
}
