.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static uint32 s9
  .field public static class C1 s10
  .field public static class G3`1<int32> s11
  .field public static class G3`1<class I0> s12

  .method public hidebysig static void Setup(int32, int32, int64) noinlining {
    ldarg.1
    ldarg.2
    conv.i4
    or
    stsfld uint32 Program::s9
    ldarg.2
    conv.i4
    ldarg.0
    ldc.i4.2
    conv.i2
    newobj instance void C1::.ctor(int32, int32, int16)
    stsfld class C1 Program::s10
    ldarg.1
    ldc.i4 322762
    ldarg.0
    newobj instance void class G3`1<int32>::.ctor(int32, uint8, int32)
    stsfld class G3`1<int32> Program::s11
    ldarg.0
    ldc.i4 252645135
    ldarg.0
    newobj instance void class G3`1<class I0>::.ctor(int32, uint8, int32)
    stsfld class G3`1<class I0> Program::s12
    volatile.
    ldsfld class G3`1<int32> Program::s11
    ldarg.0
    stfld !0 class G3`1<int32>::f6
    ldsfld class G3`1<int32> Program::s11
    ldsfld class G3`1<class I0> Program::s12
    stfld class G3`1<class I0> class G3`1<int32>::f8
    ldsfld class G3`1<class I0> Program::s12
    volatile.
    ldsfld class C1 Program::s10
    stfld !0 class G3`1<class I0>::f6
    ldsfld class G3`1<class I0> Program::s12
    ldsfld class G3`1<class I0> Program::s12
    stfld class G3`1<class I0> class G3`1<class I0>::f8
    ret
  }

  .method public hidebysig static void H13(uint32, int32, int64, int8, class C1, class G3`1<int32>&, int64, uint8, class C1, int32, int8, int64, int64, class G3`1<int32>&) {
    ldsfld int64 Observe::trace
    ldarg.s 4
    call int64 Observe::Fold(int64, class C1)
    stsfld int64 Observe::trace
    ldarg.s 12
    ldc.i4.3
    conv.i8
    and
    ldc.i8 86
    add
    ldc.i4.s 88
    conv.i8
    ceq
    brfalse.s IL_002b
    ldarg.s 4
    br.s IL_0037
  IL_002b:
    ldarg.s 9
    ldc.i4.2
    and
    brfalse.s IL_0035
    ldarg.s 4
    br.s IL_0037
  IL_0035:
    ldarg.s 4
  IL_0037:
    starg.s 4
    ldsfld int64 Observe::trace
    ldarg.0
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.2
    add
    ldc.i8 1000000007
    mul
    ldarg.3
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.s 6
    add
    ldc.i8 1000000007
    mul
    ldarg.s 7
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.s 8
    call int64 Observe::Fold(int64, class C1)
    ldarg.s 10
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.s 11
    add
    ldc.i8 1000000007
    mul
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

.class public interface abstract I0 {}

.class public C1 extends [mscorlib]System.Object
    implements I0, class GI2`1<int32> {
  .field public int32 f5

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, int32, int16) {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ldarg.0
    ldarg.3
    ldarg.1
    sub
    stfld int32 C1::f5
    ret
  }
}

.class public interface abstract GI2`1<T> {}

.class public G3`1<T> extends [mscorlib]System.Object
    implements class GI2`1<!0> {
  .field public static uint16 z4
  .field public !0 f6
  .field public uint16 f7
  .field public class G3`1<class I0> f8

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, uint8, int32) {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ldarg.0
    ldarg.3
    conv.u2
    stfld uint16 class G3`1<!0>::f7
    ret
  }

  .method public hidebysig instance !0 M16(!0, !0&, int32, int16, !0&, int32, uint32, uint32, uint32, int32, int32, int32) noinlining {
    .maxstack 15
    .locals init ([0] !0&, [1] bool, [2] int64, [3] typedref, [4] class G3`1<int32>,
        [5] class G3`1<int32>, [6] !0, [7] !0)
    ldarga.s 1
    stloc.0
    ldarg.3
    ldarg.3
    and
    ldc.i4.1
    and
    stloc.1
    ldarg.s 10
    conv.i8
    stloc.2
    ldarga.s 4
    mkrefany int16
    stloc.3
    ldloc.3
    refanyval int16
    ldarg.s 12
    ldarg.s 11
    ldarg.s 9
    newobj instance void class G3`1<!0>::.ctor(int32, uint8, int32)
    ldarg.s 4
    ldc.i4.3
    and
    ldc.i4.1
    beq.s IL_0030
    ldarg.0
    br.s IL_0031
  IL_0030:
    ldnull
  IL_0031:
    ceq
    conv.i2
    stind.i2
    ldnull
    ldftn void Program::H13(uint32, int32, int64, int8, class C1, class G3`1<int32>&, int64, uint8, class C1, int32, int8, int64, int64, class G3`1<int32>&)
    newobj instance void D14::.ctor(object, native int)
    ldc.i4.s -120
    ldloc.1
    ldloc.2
    ldarg.s 6
    ldsfld class C1 Program::s10
    ldsfld class G3`1<int32> Program::s11
    stloc.s 4
    ldloca.s 4
    ldloc.2
    ldarg.s 7
    ldsfld class C1 Program::s10
    ldarg.s 11
    ldc.i4.m1
    conv.i1
    ldloc.2
    ldloc.2
    volatile.
    ldsfld class G3`1<int32> Program::s11
    stloc.s 5
    ldloca.s 5
    callvirt instance void D14::Invoke(uint32, int32, int64, int8, class C1, class G3`1<int32>&, int64, uint8, class C1, int32, int8, int64, int64, class G3`1<int32>&)
    ldarg.0
    ldflda uint16 class G3`1<!0>::f7
    dup
    ldind.u2
    ldc.i4.s 92
    ldarg.s 8
    ldarg.3
    xor
    and
    xor
    conv.u2
    stind.i2
    ldarg.s 6
    ldnull
    ldftn void Program::H13(uint32, int32, int64, int8, class C1, class G3`1<int32>&, int64, uint8, class C1, int32, int8, int64, int64, class G3`1<int32>&)
    newobj instance void D14::.ctor(object, native int)
    ldnull
    ldftn void Program::H13(uint32, int32, int64, int8, class C1, class G3`1<int32>&, int64, uint8, class C1, int32, int8, int64, int64, class G3`1<int32>&)
    newobj instance void D14::.ctor(object, native int)
    call class [mscorlib]System.Delegate [mscorlib]System.Delegate::Combine(class [mscorlib]System.Delegate, class [mscorlib]System.Delegate)
    castclass D14
    ldarg.s 12
    ldc.i4.3
    and
    ldc.i4.2
    beq.s IL_00be
    ldnull
    ldftn void Program::H13(uint32, int32, int64, int8, class C1, class G3`1<int32>&, int64, uint8, class C1, int32, int8, int64, int64, class G3`1<int32>&)
    newobj instance void D14::.ctor(object, native int)
    br.s IL_00bf
  IL_00be:
    ldnull
  IL_00bf:
    ceq
    add
    starg.s 6
    ldsfld int64 Observe::trace
    ldarg.1
    box !0
    call int64 Observe::FoldBox(int64, object)
    stsfld int64 Observe::trace
    ldloca.s 6
    initobj !0
    ldloc.s 6
    starg.s 1
    ldsfld class G3`1<class I0> Program::s12
    ldfld uint16 class G3`1<class I0>::f7
    conv.u8
    call void Observe::Trace(int64)
    ldsfld int64 Observe::trace
    ldarg.1
    box !0
    call int64 Observe::FoldBox(int64, object)
    ldarg.s 6
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.s 7
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.s 9
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.s 11
    conv.i8
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldloca.s 7
    initobj !0
    ldloc.s 7
    ret
  }
}

.class public abstract sealed Observe extends [mscorlib]System.Object {
  .field public static int64 trace

  .method public hidebysig static int64 Fold(int64, class C1) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_0016
    ldarg.1
    ldfld int32 C1::f5
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_0016:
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
    ldnull
    cgt.un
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

  .method public hidebysig static int64 Fold(int64, class G3`1<int32>) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_003d
    ldarg.1
    ldfld !0 class G3`1<int32>::f6
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld uint16 class G3`1<int32>::f7
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld class G3`1<class I0> class G3`1<int32>::f8
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_003d:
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

  .method public hidebysig static int64 Fold(int64, class G3`1<class I0>) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_0040
    ldarg.1
    ldfld !0 class G3`1<class I0>::f6
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld uint16 class G3`1<class I0>::f7
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld class G3`1<class I0> class G3`1<class I0>::f8
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_0040:
    ret
  }

  .method public hidebysig static int64 State() noinlining {
    ldc.i8 0
    ldsfld uint32 Program::s9
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldsfld class C1 Program::s10
    call int64 Observe::Fold(int64, class C1)
    ldsfld class G3`1<int32> Program::s11
    call int64 Observe::Fold(int64, class G3`1<int32>)
    ldsfld class G3`1<class I0> Program::s12
    call int64 Observe::Fold(int64, class G3`1<class I0>)
    ret
  }
}

.class public sealed D14 extends [mscorlib]System.MulticastDelegate {
  .method public hidebysig specialname rtspecialname instance void .ctor(object, native int) runtime {}

  .method public hidebysig newslot virtual instance void Invoke(uint32, int32, int64, int8, class C1, class G3`1<int32>&, int64, uint8, class C1, int32, int8, int64, int64, class G3`1<int32>&) runtime {}
}

.class public sealed D15 extends [mscorlib]System.MulticastDelegate {
  .method public hidebysig specialname rtspecialname instance void .ctor(object, native int) runtime {}

  .method public hidebysig newslot virtual instance void Invoke(uint32, int32, int64, int8, class C1, class G3`1<int32>&, int64, uint8, class C1, int32, int8, int64, int64, class G3`1<int32>&) runtime {}
}

.class public abstract sealed Driver extends [mscorlib]System.Object {
  .method public hidebysig static void Run0(string, int32, int32, int32, int32, int64, int64, int64) noinlining {
    .maxstack 15
    .locals init ([0] class G3`1<int32>, [1] class G3`1<int32>, [2] int32, [3] int32,
        [4] class I0, [5] class I0)
    ldc.i8 0
    ldarg.1
    ldarg.2
    ldarg.s 7
    call void Program::Setup(int32, int32, int64)
    ldarg.s 4
    ldarg.1
    ldarg.s 7
    ldarg.3
    conv.i1
    ldsfld class C1 Program::s10
    ldsfld class G3`1<int32> Program::s11
    stloc.0
    ldloca.s 0
    ldarg.s 6
    ldarg.1
    conv.u1
    ldsfld class C1 Program::s10
    ldarg.2
    ldarg.3
    conv.i1
    ldarg.s 7
    ldarg.s 5
    ldsfld class G3`1<int32> Program::s11
    stloc.1
    ldloca.s 1
    call void Program::H13(uint32, int32, int64, int8, class C1, class G3`1<int32>&, int64, uint8, class C1, int32, int8, int64, int64, class G3`1<int32>&)
    ldloc.0
    call int64 Observe::Fold(int64, class G3`1<int32>)
    ldloc.1
    call int64 Observe::Fold(int64, class G3`1<int32>)
    ldarg.0
    ldstr "small methods "
    call void Observe::Print(int64, string, string)
    call int64 Observe::State()
    ldarg.0
    ldstr "state after small methods "
    call void Observe::Print(int64, string, string)
    ldsfld class G3`1<int32> Program::s11
    ldarg.2
    ldarg.3
    stloc.2
    ldloca.s 2
    ldarg.s 4
    ldarg.1
    conv.i2
    ldarg.2
    stloc.3
    ldloca.s 3
    ldarg.3
    ldarg.s 4
    ldarg.1
    ldarg.2
    ldarg.3
    ldarg.s 4
    ldarg.1
    call instance !0 class G3`1<int32>::M16(!0, !0&, int32, int16, !0&, int32, uint32, uint32, uint32, int32, int32, int32)
    conv.i8
    ldloc.2
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldloc.3
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.0
    ldstr "G3`1<int32>::M16 "
    call void Observe::Print(int64, string, string)
    call int64 Observe::State()
    ldarg.0
    ldstr "state after G3`1<int32>::M16 "
    call void Observe::Print(int64, string, string)
    ldc.i8 0
    ldsfld class G3`1<class I0> Program::s12
    ldsfld class C1 Program::s10
    ldsfld class C1 Program::s10
    stloc.s 4
    ldloca.s 4
    ldarg.2
    ldarg.3
    conv.i2
    ldsfld class C1 Program::s10
    stloc.s 5
    ldloca.s 5
    ldarg.s 4
    ldarg.1
    ldarg.2
    ldarg.3
    ldarg.s 4
    ldarg.1
    ldarg.2
    call instance !0 class G3`1<class I0>::M16(!0, !0&, int32, int16, !0&, int32, uint32, uint32, uint32, int32, int32, int32)
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldloc.s 4
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldloc.s 5
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.0
    ldstr "G3`1<I0>::M16 "
    call void Observe::Print(int64, string, string)
    call int64 Observe::State()
    ldarg.0
    ldstr "state after G3`1<I0>::M16 "
    call void Observe::Print(int64, string, string)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    ldstr "input 0: "
    ldc.i4 -891859043
    ldc.i4 1156504850
    ldc.i4 811939868
    ldc.i4 -940954371
    ldc.i8 -1613516271915054601
    ldc.i8 8385873927291235853
    ldc.i8 -6830403576466359607
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64)
    ldstr "input 1: "
    ldc.i4 -307338693
    ldc.i4 2139062143
    ldc.i4 104641289
    ldc.i4 335195869
    ldc.i8 4294967295
    ldc.i8 -1661203657400435447
    ldc.i8 3484683690650266323
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64)
    ldstr "input 2: "
    ldc.i4.7
    ldc.i4 1520676660
    ldc.i4 4143
    ldc.i4 2147483647
    ldc.i8 -6717312370226742766
    ldc.i8 -6948351011656247447
    ldc.i8 -9187201950435737472
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64)
    ldstr "input 3: "
    ldc.i4 -2097961573
    ldc.i4 -1245749192
    ldc.i4 1408070675
    ldc.i4 2048
    ldc.i8 175
    ldc.i8 -61
    ldc.i8 9223372036854775807
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64)
    ldstr "input 4: "
    ldc.i4 718008388
    ldc.i4 -2147483647
    ldc.i4 -1431655766
    ldc.i4 119811391
    ldc.i8 1
    ldc.i8 9187201950435737471
    ldc.i8 -2
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64)
    ret
  }
}
