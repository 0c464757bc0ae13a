.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static float32 s12
  .field public static valuetype S1 s13
  .field public static valuetype [mscorlib]System.Nullable`1<int64> s14
  .field public static valuetype GS4`1<class C2> s15
  .field public static valuetype GS4`1<int32> s16
  .field public static class C2 s17
  .field public static class G6`1<class C2> s18
  .field public static class G6`1<int32> s19
  .field public static class C8 s20
  .field public static float32[] s21
  .field public static float32[0...,0...] s22

  .method public hidebysig static void Setup(int32, int32, int64, float32, float64) noinlining {
    .locals init ([0] valuetype [mscorlib]System.Nullable`1<int64>)
    ldarg.s 4
    conv.r4
    stsfld float32 Program::s12
    ldarg.2
    conv.i4
    newobj instance void S1::.ctor(int32)
    stsfld valuetype S1 Program::s13
    ldloca.s 0
    initobj valuetype [mscorlib]System.Nullable`1<int64>
    ldloc.0
    stsfld valuetype [mscorlib]System.Nullable`1<int64> Program::s14
    ldc.i4.4
    ldarg.3
    ldarg.s 3
    newobj instance void valuetype GS4`1<class C2>::.ctor(int32, float32, float64)
    stsfld valuetype GS4`1<class C2> Program::s15
    ldarg.0
    ldarg.3
    ldarg.s 4
    newobj instance void valuetype GS4`1<int32>::.ctor(int32, float32, float64)
    stsfld valuetype GS4`1<int32> Program::s16
    ldarg.1
    ldarg.3
    newobj instance void C2::.ctor(int32, float32)
    stsfld class C2 Program::s17
    ldarg.0
    newobj instance void class G6`1<class C2>::.ctor(int32)
    stsfld class G6`1<class C2> Program::s18
    ldc.i4 32769
    newobj instance void class G6`1<int32>::.ctor(int32)
    stsfld class G6`1<int32> Program::s19
    ldarg.0
    newobj instance void C8::.ctor(int32)
    stsfld class C8 Program::s20
    ldc.i4.s 7
    newarr float32
    dup
    ldc.i4.s 0
    ldarg.3
    stelem.r4
    dup
    ldc.i4.s 1
    ldarg 3
    stelem.r4
    dup
    ldc.i4.2
    ldarg.s 3
    stelem.r4
    dup
    ldc.i4.3
    ldarg.3
    stelem float32
    stsfld float32[] Program::s21
    ldc.i4.s 4
    ldc.i4.2
    newobj instance void float32[0...,0...]::.ctor(int32, int32)
    dup
    ldc.i4.1
    ldc.i4.1
    ldarg.s 4
    call instance void float32[0...,0...]::Set(int32, int32, float32)
    dup
    ldc.i4.s 1
    ldc.i4.s 0
    ldarg.3
    call instance void float32[0...,0...]::Set(int32, int32, float32)
    dup
    ldc.i4.1
    ldc.i4.1
    ldarg.3
    call instance void float32[0...,0...]::Set(int32, int32, float32)
    stsfld float32[0...,0...] Program::s22
    ldsflda valuetype GS4`1<class C2> Program::s15
    ldsfld class C2 Program::s17
    stfld !0 valuetype GS4`1<class C2>::f5
    ldsflda valuetype GS4`1<int32> Program::s16
    ldarg.0
    stfld !0 valuetype GS4`1<int32>::f5
    volatile.
    ldsfld class G6`1<class C2> Program::s18
    ldsfld class C2 Program::s17
    stfld !0 class G6`1<class C2>::f10
    ldsfld class G6`1<int32> Program::s19
    ldarg 0
    stfld !0 class G6`1<int32>::f10
    ret
  }

  .method public hidebysig static float32[] H25(int32, float32, float64, float64, float32, float32, float32, float32, float64, float64, float64, int32, float64, float64, float32, int64, float64) {
    .maxstack 17
    .locals init ([0] float32[], [1] int32)
    ldsfld float32[] Program::s21
    stloc 0
    ldarg.s 11
    ldc.i4.s 3
    and
    ldc.i4 -1
    add
    stloc 1
    ldloc 0
    ldloc 1
    ldc.i4 2
    add
    ldarg.s 2
    conv.r4
    stelem.r4
    ldloc 0
    ldloc 1
    ldc.i4.s 1
    add
    ldelem.r4
    conv.r8
    ldarg 12
    add
    starg 12
    ldloc 0
    ldloc.s 1
    ldc.i4 2
    add
    ldelem.r4
    conv.r8
    ldarg.s 16
    add
    starg 16
    ldsfld int64 Observe::trace
    ldarg.s 1
    conv.r8
    call int64 Observe::Fold(int64, float64)
    ldarg.s 3
    call int64 Observe::Fold(int64, float64)
    ldarg.s 4
    conv.r8
    call int64 Observe::Fold(int64, float64)
    ldarg.s 5
    conv.r8
    call int64 Observe::Fold(int64, float64)
    ldarg.s 6
    conv.r8
    call int64 Observe::Fold(int64, float64)
    ldarg.s 7
    conv.r8
    call int64 Observe::Fold(int64, float64)
    ldarg.s 8
    call int64 Observe::Fold(int64, float64)
    ldarg.s 9
    call int64 Observe::Fold(int64, float64)
    ldarg.s 10
    call int64 Observe::Fold(int64, float64)
    ldarg 12
    call int64 Observe::Fold(int64, float64)
    ldarg 13
    call int64 Observe::Fold(int64, float64)
    ldarg.s 14
    conv.r8
    call int64 Observe::Fold(int64, float64)
    ldarg.s 15
    add
    ldc.i8 1000000007
    mul
    ldarg 16
    call int64 Observe::Fold(int64, float64)
    stsfld int64 Observe::trace
    ldarg.s 0
    ldc.i4 3
    and
    brfalse IL_0180
    ldarg 0
    ldc.i4 3
    and
    ldc.i4 1
    sub
    ldc.r4 -3.0
    ldarg.s 16
    ldarg.s 3
    clt
    ldarg.s 16
    ldarg.s 14
    conv.r8
    ceq
    or
    conv.r8
    ldarg 3
    ldarg.s 14
    ldarg 10
    conv.r4
    ldarg.s 12
    conv.r4
    ldarg 10
    conv.r4
    mul
    add
    ldarg.s 1
    ldarg.s 14
    ldarg 14
    blt.un IL_012d
    ldarg.s 14
    br IL_0131
  IL_012d:
    ldarg 14
  IL_0131:
    ldc.r8 33.63
    ldarg.s 3
    ldarg 8
    ldarg.s 3
    mul
    add
    ldarg 6
    conv.r8
    ldarg.s 10
    sub
    ldarg.s 11
    ldarg.s 12
    ldsfld class C8 Program::s20
    volatile.
    ldfld float32 C8::f11
    conv.r8
    ldarg.s 14
    ldarg.s 14
    blt IL_016d
    ldarg.s 14
    br IL_016f
  IL_016d:
    ldarg.s 14
  IL_016f:
    ldarg.s 15
    ldc.i4.s 49
    conv.i8
    div.un
    ldarg 10
    conv.r8
    call float32[] Program::H25(int32, float32, float64, float64, float32, float32, float32, float32, float64, float64, float64, int32, float64, float64, float32, int64, float64)
    ret
  IL_0180:
    ldsfld float32[] Program::s21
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

.class public interface abstract I0 {}

.class public sequential sealed S1 extends [mscorlib]System.ValueType
    implements class GI3`1<int32> {
  .size 1

  .method public hidebysig specialname rtspecialname instance void .ctor(int32) {
    ldarg.0
    initobj S1
    ret
  }
}

.class public sealed C2 extends [mscorlib]System.Object
    implements I0 {
  .field public float32 f9

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, float32) {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ldarg.0
    ldarg.2
    ldc.r4 -0.05
    add
    stfld float32 C2::f9
    ret
  }
}

.class public interface abstract GI3`1<- T> {}

.class public sequential sealed GS4`1<T> extends [mscorlib]System.ValueType
    implements I0, class GI3`1<!0> {
  .field public !0 f5

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, float32, float64) {
    ldarg.0
    initobj valuetype GS4`1<!0>
    ret
  }
}

.class public G6`1<T> extends [mscorlib]System.Object
    implements I0 {
  .field public static int32 z7
  .field public !0 f10

  .method public hidebysig specialname rtspecialname instance void .ctor(int32) {
    ldarg.s 0
    call instance void [mscorlib]System.Object::.ctor()
    ret
  }

  .method public hidebysig static specialname rtspecialname void .cctor() {
    ldc.i4 -255
    ldc.i4 511
    and
    conv.r4
    ldc.r4 1.9
    mul
    conv.u4
    stsfld int32 class G6`1<!0>::z7
    ret
  }

  .method public hidebysig static !0 M26(float64, int64, uint32, float32, float64, !0, float64, uint64, uint32) noinlining {
    volatile.
    ldsfld float32[] Program::s21
    dup
    ldlen
    conv.i4
    ldarg.s 8
    ldc.i4.m1
    and
    ldc.i4 1
    and
    sub
    ldarg.3
    ldc.r4 0.99999994
    rem
    stelem float32
    ldsfld int64 Observe::trace
    ldarg.s 0
    call int64 Observe::Fold(int64, float64)
    ldarg.1
    add
    ldc.i8 1000000007
    mul
    ldarg.2
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.s 4
    call int64 Observe::Fold(int64, float64)
    ldarg.s 5
    box !0
    call int64 Observe::FoldBox(int64, object)
    ldarg.s 6
    call int64 Observe::Fold(int64, float64)
    ldarg.s 7
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldarg.s 5
    ret
  }
}

.class public C8 extends class G6`1<class C2>
    implements class GI3`1<int32> {
  .field public float32 f11

  .method public hidebysig specialname rtspecialname instance void .ctor(int32) {
    ldarg.0
    ldarg.1
    call instance void class G6`1<class C2>::.ctor(int32)
    ldarg.0
    ldarg.1
    ldc.i4.s 24
    shr
    conv.r4
    ldc.r4 0.5
    mul
    ldc.r4 10.0
    mul
    stfld float32 C8::f11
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
    isinst int32
    brfalse.s IL_001b
    ldarg.1
    unbox.any int32
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_001b:
    ldarg.1
    isinst int64
    brfalse.s IL_0034
    ldarg.1
    unbox.any int64
    add
    ldc.i8 1000000007
    mul
  IL_0034:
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

  .method public hidebysig static int64 Fold(int64, float32[]) noinlining {
    .locals init ([0] int32)
    ldarg.0
    ldarg.1
    brfalse.s IL_001b
  IL_0004:
    ldarg.1
    ldloc.0
    ldelem float32
    conv.r8
    call int64 Observe::Fold(int64, float64)
    ldloc.0
    ldc.i4.1
    add
    dup
    stloc.0
    ldarg.1
    ldlen
    conv.i4
    blt.s IL_0004
  IL_001b:
    ret
  }

  .method public hidebysig static string Classify(object) noinlining {
    ldarg.0
    isinst SubError
    brfalse.s IL_001b
    ldstr "threw SubError "
    ldc.i8 128
    br IL_00d7
  IL_001b:
    ldarg.0
    isinst Error
    brfalse.s IL_0036
    ldstr "threw Error "
    ldc.i8 64
    br IL_00d7
  IL_0036:
    ldarg.0
    isinst [mscorlib]System.DivideByZeroException
    brfalse.s IL_0051
    ldstr "threw DivideByZeroException "
    ldc.i8 1
    br IL_00d7
  IL_0051:
    ldarg.0
    isinst [mscorlib]System.OverflowException
    brfalse.s IL_0069
    ldstr "threw OverflowException "
    ldc.i8 2
    br.s IL_00d7
  IL_0069:
    ldarg.0
    isinst [mscorlib]System.IndexOutOfRangeException
    brfalse.s IL_0081
    ldstr "threw IndexOutOfRangeException "
    ldc.i8 8
    br.s IL_00d7
  IL_0081:
    ldarg.0
    isinst [mscorlib]System.InvalidCastException
    brfalse.s IL_0099
    ldstr "threw InvalidCastException "
    ldc.i8 16
    br.s IL_00d7
  IL_0099:
    ldarg.0
    isinst [mscorlib]System.ArrayTypeMismatchException
    brfalse.s IL_00b1
    ldstr "threw ArrayTypeMismatchException "
    ldc.i8 32
    br.s IL_00d7
  IL_00b1:
    ldarg.0
    isinst [mscorlib]System.TypeInitializationException
    brfalse.s IL_00c9
    ldstr "threw TypeInitializationException "
    ldc.i8 256
    br.s IL_00d7
  IL_00c9:
    ldstr "threw an unexpected exception "
    ldc.i8 511
  IL_00d7:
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

  .method public hidebysig static int64 Fold(int64, valuetype S1) noinlining {
    ldarg.0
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

  .method public hidebysig static int64 Fold(int64, valuetype GS4`1<class C2>) noinlining {
    ldarg.0
    ldarga.s 1
    ldfld !0 valuetype GS4`1<class C2>::f5
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ret
  }

  .method public hidebysig static int64 Fold(int64, valuetype GS4`1<int32>) noinlining {
    ldarg.0
    ldarga.s 1
    ldfld !0 valuetype GS4`1<int32>::f5
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ret
  }

  .method public hidebysig static int64 Fold(int64, class C2) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_0010
    ldarg.1
    ldfld float32 C2::f9
    conv.r8
    call int64 Observe::Fold(int64, float64)
  IL_0010:
    ret
  }

  .method public hidebysig static int64 Fold(int64, class G6`1<class C2>) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_0019
    ldarg.1
    ldfld !0 class G6`1<class C2>::f10
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_0019:
    ret
  }

  .method public hidebysig static int64 Fold(int64, class G6`1<int32>) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_0016
    ldarg.1
    ldfld !0 class G6`1<int32>::f10
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_0016:
    ret
  }

  .method public hidebysig static int64 Fold(int64, class C8) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_0016
    ldarg.1
    call int64 Observe::Fold(int64, class G6`1<class C2>)
    ldarg.1
    ldfld float32 C8::f11
    conv.r8
    call int64 Observe::Fold(int64, float64)
  IL_0016:
    ret
  }

  .method public hidebysig static int64 Fold(int64, float32[0...,0...]) noinlining {
    .locals init ([0] int32)
    ldarg.0
    ldarg.1
    brfalse.s IL_0026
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
    call instance float32 float32[0...,0...]::Get(int32, int32)
    conv.r8
    call int64 Observe::Fold(int64, float64)
    ldloc.0
    ldc.i4.1
    add
    dup
    stloc.0
    ldc.i4.4
    blt.s IL_0004
  IL_0026:
    ret
  }

  .method public hidebysig static int64 State() noinlining {
    ldc.i8 0
    ldsfld float32 Program::s12
    conv.r8
    call int64 Observe::Fold(int64, float64)
    ldsfld valuetype S1 Program::s13
    call int64 Observe::Fold(int64, valuetype S1)
    ldsfld valuetype [mscorlib]System.Nullable`1<int64> Program::s14
    call int64 Observe::Fold(int64, valuetype [mscorlib]System.Nullable`1<int64>)
    ldsfld valuetype GS4`1<class C2> Program::s15
    call int64 Observe::Fold(int64, valuetype GS4`1<class C2>)
    ldsfld valuetype GS4`1<int32> Program::s16
    call int64 Observe::Fold(int64, valuetype GS4`1<int32>)
    ldsfld class C2 Program::s17
    call int64 Observe::Fold(int64, class C2)
    ldsfld class G6`1<class C2> Program::s18
    call int64 Observe::Fold(int64, class G6`1<class C2>)
    ldsfld class G6`1<int32> Program::s19
    call int64 Observe::Fold(int64, class G6`1<int32>)
    ldsfld class C8 Program::s20
    call int64 Observe::Fold(int64, class C8)
    ldsfld float32[] Program::s21
    call int64 Observe::Fold(int64, float32[])
    ldsfld float32[0...,0...] Program::s22
    call int64 Observe::Fold(int64, float32[0...,0...])
    ret
  }
}

.class public abstract sealed beforefieldinit Lazy23 extends [mscorlib]System.Object {
  .field public static uint32 z24

  .method public hidebysig static specialname rtspecialname void .cctor() {
    ldc.i4 2048
    ldc.i4 719402537
    mul
    stsfld uint32 Lazy23::z24
    ret
  }
}

.class public abstract sealed Doomed extends [mscorlib]System.Object {
  .field public static int32 z

  .method public hidebysig static specialname rtspecialname void .cctor() {
    newobj instance void SubError::.ctor()
    throw
  }
}

.class public abstract sealed Driver extends [mscorlib]System.Object {
  .method public hidebysig static void Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64) noinlining {
    .maxstack 18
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
    .try {
      ldc.i8 0
      ldarg.2
      ldarg.s 8
      ldarg.s 11
      ldarg.s 10
      ldarg.s 9
      ldarg.s 8
      ldarg.s 9
      ldarg.s 8
      ldarg.s 11
      ldarg.s 10
      ldarg.s 11
      ldarg.1
      ldarg.s 11
      ldarg.s 10
      ldarg.s 9
      ldarg.s 7
      ldarg.s 11
      call float32[] Program::H25(int32, float32, float64, float64, float32, float32, float32, float32, float64, float64, float64, int32, float64, float64, float32, int64, float64)
      call int64 Observe::Fold(int64, float32[])
      ldarg.0
      ldstr "H25 "
      call void Observe::Print(int64, string, string)
      leave.s IL_006e
    } catch [mscorlib]System.Exception {
      ldarg.0
      ldstr "H25 "
      call void Observe::Threw(object, string, string)
      leave.s IL_006e
    }
  IL_006e:
    call int64 Observe::State()
    ldarg.0
    ldstr "state after small methods "
    call void Observe::Print(int64, string, string)
    .try {
      ldc.i8 0
      ldarg.s 10
      ldarg.s 7
      ldarg.1
      ldarg.s 9
      ldarg.s 10
      ldsfld class C2 Program::s17
      ldarg.s 11
      ldarg.s 6
      ldarg.2
      call !0 class G6`1<class C2>::M26(float64, int64, uint32, float32, float64, !0, float64, uint64, uint32)
      call int64 Observe::Fold(int64, class C2)
      ldarg.0
      ldstr "G6`1<C2>::M26 "
      call void Observe::Print(int64, string, string)
      leave.s IL_00be
    } catch [mscorlib]System.Exception {
      ldarg.0
      ldstr "G6`1<C2>::M26 "
      call void Observe::Threw(object, string, string)
      leave.s IL_00be
    }
  IL_00be:
    call int64 Observe::State()
    ldarg.0
    ldstr "state after G6`1<C2>::M26 "
    call void Observe::Print(int64, string, string)
    .try {
      ldarg.s 10
      ldarg.s 6
      ldarg.1
      ldarg.s 9
      ldarg.s 10
      ldarg.s 4
      ldarg.s 10
      ldarg.s 6
      ldarg.3
      call !0 class G6`1<int32>::M26(float64, int64, uint32, float32, float64, !0, float64, uint64, uint32)
      conv.i8
      ldarg.0
      ldstr "G6`1<int32>::M26 "
      call void Observe::Print(int64, string, string)
      leave.s IL_00fe
    } catch [mscorlib]System.Exception {
      ldarg.0
      ldstr "G6`1<int32>::M26 "
      call void Observe::Threw(object, string, string)
      leave.s IL_00fe
    }
  IL_00fe:
    call int64 Observe::State()
    ldarg.0
    ldstr "state after G6`1<int32>::M26 "
    call void Observe::Print(int64, string, string)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 12
    ldstr "input 0: "
    ldc.i4 1531580456
    ldc.i4 1584985518
    ldc.i4 762961052
    ldc.i4 657780537
    ldc.i8 2051741597490973484
    ldc.i8 -8807589811220245894
    ldc.i8 -3560018937748542180
    ldc.r4 0.07
    ldc.r4 -5.0
    ldc.r8 0.3333333333333333
    ldc.r8 10.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64)
    ldstr "input 1: "
    ldc.i4 -1152286959
    ldc.i4 -1663095049
    ldc.i4 380118804
    ldc.i4 -656281592
    ldc.i8 5030441791884606946
    ldc.i8 98615166362
    ldc.i8 -7612082937449719357
    ldc.r4 2.6666667
    ldc.r4 1645.3334
    ldc.r8 0.5646940822467402
    ldc.r8 0.78
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64)
    ldstr "input 2: "
    ldc.i4 -2139062144
    ldc.i4 704929439
    ldc.i4 128
    ldc.i4 -1654956319
    ldc.i8 -2
    ldc.i8 5614182988398086971
    ldc.i8 156
    ldc.r4 0.8
    ldc.r4 -0.7
    ldc.r8 (00 00 00 00 00 00 00 80) /* -0 */
    ldc.r8 1.8134403209628887
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64)
    ldstr "input 3: "
    ldc.i4.1
    ldc.i4.s 64
    ldc.i4.s -63
    ldc.i4 943718149
    ldc.i8 4974890511166685199
    ldc.i8 393338839911346771
    ldc.i8 22162656047612206
    ldc.r4 2.0
    ldc.r4 -65536.5
    ldc.r8 10.25
    ldc.r8 (00 00 00 00 00 00 F8 FF) /* -nan */
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64)
    ldstr "input 4: "
    ldc.i4 -2041566939
    ldc.i4 -2147483648
    ldc.i4.m1
    ldc.i4.8
    ldc.i8 549755813888
    ldc.i8 127
    ldc.i8 8796093022208
    ldc.r4 1.0
    ldc.r4 2.6666667
    ldc.r8 0.0
    ldc.r8 (00 00 00 00 00 00 F0 FF) /* -inf */
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64)
    ret
  }
}
