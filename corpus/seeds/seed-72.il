.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static valuetype E0 s11
  .field public static valuetype [mscorlib]System.Nullable`1<int32> s12
  .field public static class C2 s13
  .field public static class G4`1<object> s14
  .field public static class G4`1<valuetype [mscorlib]System.Nullable`1<int32>> s15
  .field public static class G4`1<class C2> s16
  .field public static float32[] s17
  .field public static class C2 s18

  .method public hidebysig static void Setup(int32, int32, int64, native int, float32) noinlining {
    ldarg.0
    stsfld valuetype E0 Program::s11
    ldarg.1
    newobj instance void valuetype [mscorlib]System.Nullable`1<int32>::.ctor(!0)
    stsfld valuetype [mscorlib]System.Nullable`1<int32> Program::s12
    ldarg.2
    conv.u4
    ldarg.3
    conv.i8
    ldarg.1
    conv.u2
    newobj instance void C2::.ctor(int32, int64, char)
    stsfld class C2 Program::s13
    ldarg.s 0
    ldarg.2
    ldarg 3
    newobj instance void class G4`1<object>::.ctor(int32, int64, native uint)
    stsfld class G4`1<object> Program::s14
    ldarg.2
    conv.u4
    ldarg.2
    ldarg.1
    conv.i
    newobj instance void class G4`1<valuetype [mscorlib]System.Nullable`1<int32>>::.ctor(int32, int64, native uint)
    stsfld class G4`1<valuetype [mscorlib]System.Nullable`1<int32>> Program::s15
    ldarg.0
    ldarg.2
    ldarg 3
    newobj instance void class G4`1<class C2>::.ctor(int32, int64, native uint)
    stsfld class G4`1<class C2> Program::s16
    ldc.i4.4
    newarr float32
    dup
    ldc.i4 0
    ldarg.s 4
    stelem.r4
    dup
    ldc.i4.1
    ldarg.s 4
    stelem.r4
    dup
    ldc.i4.2
    ldarg 4
    stelem.r4
    dup
    ldc.i4.3
    ldarg.s 4
    stelem float32
    stsfld float32[] Program::s17
    ldarg.0
    ldarg 2
    ldarg.0
    conv.u2
    newobj instance void C2::.ctor(int32, int64, char)
    stsfld class C2 Program::s18
    ldsfld class C2 Program::s13
    ldsfld class G4`1<valuetype [mscorlib]System.Nullable`1<int32>> Program::s15
    stfld class G4`1<valuetype [mscorlib]System.Nullable`1<int32>> C2::f8
    ldsfld class G4`1<object> Program::s14
    ldsfld class G4`1<class C2> Program::s16
    stfld !0 class G4`1<object>::f9
    ldsfld class G4`1<object> Program::s14
    ldsfld class G4`1<object> Program::s14
    stfld class G4`1<object> class G4`1<object>::f10
    ldsfld class G4`1<valuetype [mscorlib]System.Nullable`1<int32>> Program::s15
    ldsfld valuetype [mscorlib]System.Nullable`1<int32> Program::s12
    stfld !0 class G4`1<valuetype [mscorlib]System.Nullable`1<int32>>::f9
    ldsfld class G4`1<valuetype [mscorlib]System.Nullable`1<int32>> Program::s15
    ldsfld class G4`1<object> Program::s14
    stfld class G4`1<object> class G4`1<valuetype [mscorlib]System.Nullable`1<int32>>::f10
    ldsfld class G4`1<class C2> Program::s16
    ldsfld class C2 Program::s13
    stfld !0 class G4`1<class C2>::f9
    ldsfld class G4`1<class C2> Program::s16
    ldsfld class G4`1<object> Program::s14
    stfld class G4`1<object> class G4`1<class C2>::f10
    ret
  }

  .method public hidebysig static valuetype E0 H19<(I1) U>(class GI3`1<class C2>, !!0, int64, !!0, int64) {
    .locals init ([0] valuetype E0, [1] valuetype [mscorlib]System.Nullable`1<int32>)
    ldarg.2
    conv.u4
    stloc.0
    ldsfld valuetype [mscorlib]System.Nullable`1<int32> Program::s12
    stloc.1
    ldsfld valuetype E0 Program::s11
    ldloc.0
    ldc.i4.s 63
    and
    ldc.i4.s -32
    add
    conv.r4
    ldc.r4 0.1
    mul
    dup
    ldc.r4 -128.0
    blt.un.s IL_002c
    dup
    ldc.r4 128.0
    blt.s IL_0032
  IL_002c:
    pop
    ldc.r4 75.5
  IL_0032:
    conv.ovf.i1
    sub
    stsfld valuetype E0 Program::s11
    ldsfld int64 Observe::trace
    ldarg.1
    box !!0
    call int64 Observe::FoldBox(int64, object)
    ldarg.3
    box !!0
    call int64 Observe::FoldBox(int64, object)
    ldarg.s 4
    add
    ldc.i8 1000000007
    mul
    ldloc.1
    call int64 Observe::Fold(int64, valuetype [mscorlib]System.Nullable`1<int32>)
    stsfld int64 Observe::trace
    ldarg.s 4
    conv.u1
    ret
  }

  .method public hidebysig static void M22<U>(uint64, !!0, int32, valuetype [mscorlib]System.Nullable`1<int32>) noinlining {
    .locals init ([0] native int, [1] int64)
    .try {
      ldsfld class C2 Program::s13
      ldfld uint32 C2::f6
      conv.i
      conv.i8
      call void Observe::Trace(int64)
      leave.s IL_002d
    } catch [mscorlib]System.SystemException {
      call string Observe::Classify(object)
      pop
      ldsfld uint8 class G4`1<!!0>::z5
      ldarg.2
      ldc.i4 -427166867
      rem.un
      xor
      stsfld uint8 class G4`1<!!0>::z5
      leave.s IL_002d
    }
  IL_002d:
    ldarg.0
    conv.i4
    ldc.i4.3
    and
    ldc.i4.s 16
    add
    localloc
    stloc.0
    ldloc.0
    ldarg.2
    ldc.i4.1
    and
    ldc.i4.4
    mul
    add
    ldarg.2
    stind.i4
    ldloc.0
    ldc.i4.8
    add
    ldarg.2
    stind.i4
    ldsfld class G4`1<valuetype [mscorlib]System.Nullable`1<int32>> Program::s15
    ldc.i4 962671461
    ldarg.2
    ldc.i4.3
    and
    ldc.i4 962671459
    add
    clt
    brfalse.s IL_0063
    ldsfld valuetype [mscorlib]System.Nullable`1<int32> Program::s12
    br.s IL_0068
  IL_0063:
    ldsfld valuetype [mscorlib]System.Nullable`1<int32> Program::s12
  IL_0068:
    stfld !0 class G4`1<valuetype [mscorlib]System.Nullable`1<int32>>::f9
    ldloc.0
    ldc.i4.1
    add
    ldarg.2
    ldc.i4.1
    and
    ldc.i4.1
    mul
    add
    ldind.u1
    ldarg.2
    add
    starg.s 2
    ldloc.0
    ldarg.2
    ldc.i4.1
    and
    ldc.i4.8
    mul
    add
    ldind.i8
    ldarg.0
    sub
    starg.s 0
    ldarg.0
    ldarg.0
    ldc.i8 7
    and
    ldc.i8 -4
    add
    stloc.1
    ldloc.1
    ldarg.0
    ldarg.0
    conv.i4
    ldc.i4.s 63
    and
    shr.un
    ldc.i8 7
    and
    ldc.i4.s -4
    conv.i8
    add
    and
    ldc.i8 0
    cgt.un
    conv.u8
    add
    starg.s 0
    ldsfld float32[] Program::s17
    ldarg.0
    conv.i4
    ldarg.0
    conv.i
    ldc.i4 8191
    conv.i
    and
    ldc.i4 -4096
    conv.i
    add
    conv.r4
    ldc.r4 0.5
    mul
    ldarg.2
    conv.i
    ldc.i4 32767
    conv.i
    and
    ldc.i4 -16384
    conv.i
    add
    conv.r4
    ldc.r4 0.1
    mul
    cgt
    ldc.i4.0
    ceq
    xor
    ldc.i4.3
    and
    ldc.i4.m1
    add
    ldsfld class G4`1<object> Program::s14
    isinst class G4`1<class C2>
    brfalse.s IL_0116
    ldc.r4 0.78
    br.s IL_011f
  IL_0116:
    ldsfld float32[] Program::s17
    ldarg.2
    ldc.i4.3
    and
    ldelem.r4
  IL_011f:
    stelem.r4
    ldsfld int64 Observe::trace
    ldarg.1
    box !!0
    call int64 Observe::FoldBox(int64, object)
    ldarg.3
    call int64 Observe::Fold(int64, valuetype [mscorlib]System.Nullable`1<int32>)
    stsfld int64 Observe::trace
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

.class public interface abstract I1 {}

.class public sealed C2 extends [mscorlib]System.Object
    implements I1 {
  .field public uint32 f6
  .field public uint16 f7
  .field public class G4`1<valuetype [mscorlib]System.Nullable`1<int32>> f8

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, int64, char) {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ldarg.0
    ldarg.3
    stfld uint32 C2::f6
    ldarg.0
    ldarg.2
    conv.i4
    ldarg.1
    add
    conv.u2
    stfld uint16 C2::f7
    ret
  }
}

.class public interface abstract GI3`1<- T> {}

.class public G4`1<T> extends [mscorlib]System.Object
    implements I1, class GI3`1<!0> {
  .field public static uint8 z5
  .field public !0 f9
  .field public class G4`1<object> f10

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, int64, native uint) {
    ldarg.s 0
    call instance void [mscorlib]System.Object::.ctor()
    ret
  }
}

.class public abstract sealed Observe extends [mscorlib]System.Object {
  .field public static int64 trace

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
    isinst int32
    brfalse.s IL_0035
    ldarg.1
    unbox.any int32
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_0035:
    ldarg.1
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ret
  }

  .method public hidebysig static int64 Fold(int64, valuetype [mscorlib]System.Nullable`1<int32>) noinlining {
    ldarg.0
    ldarga.s 1
    call instance bool valuetype [mscorlib]System.Nullable`1<int32>::get_HasValue()
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    call instance !0 valuetype [mscorlib]System.Nullable`1<int32>::GetValueOrDefault()
    conv.i8
    add
    ldc.i8 1000000007
    mul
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
    isinst [mscorlib]System.IndexOutOfRangeException
    brfalse.s IL_0078
    ldstr "threw IndexOutOfRangeException "
    ldc.i8 8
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

  .method public hidebysig static int64 Fold(int64, class C2) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_003d
    ldarg.1
    ldfld uint32 C2::f6
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld uint16 C2::f7
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld class G4`1<valuetype [mscorlib]System.Nullable`1<int32>> C2::f8
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_003d:
    ret
  }

  .method public hidebysig static int64 Fold(int64, class G4`1<object>) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_002e
    ldarg.1
    ldfld !0 class G4`1<object>::f9
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld class G4`1<object> class G4`1<object>::f10
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_002e:
    ret
  }

  .method public hidebysig static int64 Fold(int64, class G4`1<valuetype [mscorlib]System.Nullable`1<int32>>) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_0024
    ldarg.1
    ldfld !0 class G4`1<valuetype [mscorlib]System.Nullable`1<int32>>::f9
    call int64 Observe::Fold(int64, valuetype [mscorlib]System.Nullable`1<int32>)
    ldarg.1
    ldfld class G4`1<object> class G4`1<valuetype [mscorlib]System.Nullable`1<int32>>::f10
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_0024:
    ret
  }

  .method public hidebysig static int64 Fold(int64, class G4`1<class C2>) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_002e
    ldarg.1
    ldfld !0 class G4`1<class C2>::f9
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld class G4`1<object> class G4`1<class C2>::f10
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_002e:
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

  .method public hidebysig static int64 State() noinlining {
    ldc.i8 0
    ldsfld valuetype E0 Program::s11
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldsfld valuetype [mscorlib]System.Nullable`1<int32> Program::s12
    call int64 Observe::Fold(int64, valuetype [mscorlib]System.Nullable`1<int32>)
    ldsfld class C2 Program::s13
    call int64 Observe::Fold(int64, class C2)
    ldsfld class G4`1<object> Program::s14
    call int64 Observe::Fold(int64, class G4`1<object>)
    ldsfld class G4`1<valuetype [mscorlib]System.Nullable`1<int32>> Program::s15
    call int64 Observe::Fold(int64, class G4`1<valuetype [mscorlib]System.Nullable`1<int32>>)
    ldsfld class G4`1<class C2> Program::s16
    call int64 Observe::Fold(int64, class G4`1<class C2>)
    ldsfld float32[] Program::s17
    call int64 Observe::Fold(int64, float32[])
    ldsfld class C2 Program::s18
    call int64 Observe::Fold(int64, class C2)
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

.class public sealed D20 extends [mscorlib]System.MulticastDelegate {
  .method public hidebysig specialname rtspecialname instance void .ctor(object, native int) runtime {}

  .method public hidebysig newslot virtual instance valuetype E0 Invoke(class GI3`1<class C2>, class G4`1<class C2>, int64, class G4`1<class C2>, int64) runtime {}
}

.class public sealed D21 extends [mscorlib]System.MulticastDelegate {
  .method public hidebysig specialname rtspecialname instance void .ctor(object, native int) runtime {}

  .method public hidebysig newslot virtual instance valuetype E0 Invoke(class I1, int64, class I1, int64) runtime {}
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
    ldsfld class G4`1<object> Program::s14
    ldsfld class C2 Program::s13
    ldarg.s 7
    ldsfld class G4`1<valuetype [mscorlib]System.Nullable`1<int32>> Program::s15
    ldarg.s 5
    call valuetype E0 Program::H19<class I1>(class GI3`1<class C2>, !!0, int64, !!0, int64)
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldsfld class G4`1<object> Program::s14
    ldsfld class G4`1<class C2> Program::s16
    ldarg.s 6
    ldsfld class G4`1<class C2> Program::s16
    ldarg.s 7
    call valuetype E0 Program::H19<class G4`1<class C2>>(class GI3`1<class C2>, !!0, int64, !!0, int64)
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
      ldarg.s 5
      ldarg.3
      ldarg.s 4
      ldsfld valuetype [mscorlib]System.Nullable`1<int32> Program::s12
      call void Program::M22<uint32>(uint64, !!0, int32, valuetype [mscorlib]System.Nullable`1<int32>)
      ldarg.0
      ldstr "M22<uint32> "
      call void Observe::Print(int64, string, string)
      leave.s IL_00ac
    } catch [mscorlib]System.Exception {
      ldarg.0
      ldstr "M22<uint32> "
      call void Observe::Threw(object, string, string)
      leave.s IL_00ac
    }
  IL_00ac:
    call int64 Observe::State()
    ldarg.0
    ldstr "state after M22<uint32> "
    call void Observe::Print(int64, string, string)
    .try {
      ldc.i8 0
      ldarg.s 5
      ldsfld class C2 Program::s13
      ldarg.2
      ldsfld valuetype [mscorlib]System.Nullable`1<int32> Program::s12
      call void Program::M22<class C2>(uint64, !!0, int32, valuetype [mscorlib]System.Nullable`1<int32>)
      ldarg.0
      ldstr "M22<C2> "
      call void Observe::Print(int64, string, string)
      leave.s IL_00f1
    } catch [mscorlib]System.Exception {
      ldarg.0
      ldstr "M22<C2> "
      call void Observe::Threw(object, string, string)
      leave.s IL_00f1
    }
  IL_00f1:
    call int64 Observe::State()
    ldarg.0
    ldstr "state after M22<C2> "
    call void Observe::Print(int64, string, string)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 10
    ldstr "input 0: "
    ldc.i4 361537325
    ldc.i4 -1010460326
    ldc.i4 1916771914
    ldc.i4 -1539171428
    ldc.i8 -9080058169474350334
    ldc.i8 5757362815153613699
    ldc.i8 -1914826709450908271
    ldc.r4 -0.3
    ldc.r4 1.3333334
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 1: "
    ldc.i4 -2147483648
    ldc.i4 -154781725
    ldc.i4 -47062739
    ldc.i4 -522493696
    ldc.i8 -1481408790504037133
    ldc.i8 1556023118807706337
    ldc.i8 -2517550028336470118
    ldc.r4 2782.0
    ldc.r4 0.08
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 2: "
    ldc.i4 -181860467
    ldc.i4 -710348265
    ldc.i4 33554432
    ldc.i4 -1052729584
    ldc.i8 6
    ldc.i8 65537
    ldc.i8 1073741823
    ldc.r4 -613.5
    ldc.r4 32.666668
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 3: "
    ldc.i4 -582232663
    ldc.i4 65536
    ldc.i4.s -16
    ldc.i4 -737902863
    ldc.i8 -547
    ldc.i8 -8106270821202318120
    ldc.i8 5403866631073295412
    ldc.r4 -0.75
    ldc.r4 0.08
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 4: "
    ldc.i4.7
    ldc.i4 -2147483648
    ldc.i4.7
    ldc.i4.0
    ldc.i8 6148914691236517205
    ldc.i8 815399
    ldc.i8 4294967296
    ldc.r4 -9007199000000000.0
    ldc.r4 1.0e-45
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ret
  }
}
