.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static valuetype E0 s8
  .field public static valuetype S1 s9
  .field public static valuetype [mscorlib]System.Nullable`1<int32> s10
  .field public static object s11

  .method public hidebysig static void Setup(int32, int32) noinlining {
    ldc.i4 -1865589363
    ldarg.1
    add
    stsfld valuetype E0 Program::s8
    ldarg.0
    ldarg.0
    newobj instance void S1::.ctor(int32, uint32)
    stsfld valuetype S1 Program::s9
    ldarg.1
    newobj instance void valuetype [mscorlib]System.Nullable`1<int32>::.ctor(!0)
    stsfld valuetype [mscorlib]System.Nullable`1<int32> Program::s10
    newobj instance void [mscorlib]System.Object::.ctor()
    stsfld object Program::s11
    ret
  }

  .method public hidebysig static int32 H12(int32, valuetype E0, object, int32) {
    .locals init ([0] valuetype E0, [1] valuetype [mscorlib]System.Nullable`1<int32>)
    ldarg 3
    ldc.i4 65535
    and
    ldc.i4 -32768
    add
    ldc.i4 16384
    mul.ovf
    ldarg 1
    ldarg 1
    ldc.i4 2147483647
    and
    ldc.i4.s 2
    or
    not
    div
    ldc.i4 31
    and
    shr
    stloc 0
    ldsfld valuetype [mscorlib]System.Nullable`1<int32> Program::s10
    stloc 1
    ldloca.s 1
    ldarg 3
    ldc.i4 16777215
    and
    ldarg 0
    ldc.i4 255
    and
    mul.ovf.un
    ldc.i4 65535
    and
    ldc.i4 -32768
    add
    ldloc 0
    ldc.i4.s 16
    shr
    mul.ovf
    call instance !0 valuetype [mscorlib]System.Nullable`1<int32>::GetValueOrDefault(!0)
    ldarg 3
    xor
    starg.s 3
    ldarg.s 0
    ldc.i4.s 3
    and
    ldc.i4 -3
    add
    ldc.i4 -1
    cgt.un
    brfalse IL_00a8
    ldc.i4 -2147483648
    ldarg.s 3
    ldc.i4 -2147483645
    and
    ldc.i4.s 2
    sub
    cgt.un
    conv.i8
    call void Observe::Trace(int64)
    br IL_00bf
  IL_00a8:
    ldsfld valuetype E0 Program::s8
    ldsflda valuetype E0 Program::s8
    ldobj E0
    xor
    volatile.
    stsfld valuetype E0 Program::s8
  IL_00bf:
    ldsfld int64 Observe::trace
    ldarg 1
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg 2
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldloc.s 0
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldloc 1
    call int64 Observe::Fold(int64, valuetype [mscorlib]System.Nullable`1<int32>)
    stsfld int64 Observe::trace
    ldloca 0
    ldind.u4
    ret
  }

  .method public hidebysig static valuetype E0 M14(valuetype [mscorlib]System.Nullable`1<int32>, int32, int32) noinlining {
    .locals init ([0] valuetype S1, [1] uint32)
    ldarg.s 1
    ldc.i4.s 3
    and
    ldc.i4 1
    bge IL_0032
    ldsflda valuetype [mscorlib]System.Nullable`1<int32> Program::s10
    call instance bool valuetype [mscorlib]System.Nullable`1<int32>::get_HasValue()
    brtrue IL_0028
    ldsfld valuetype S1 Program::s9
    br IL_002d
  IL_0028:
    ldsfld valuetype S1 Program::s9
  IL_002d:
    br IL_0037
  IL_0032:
    ldsfld valuetype S1 Program::s9
  IL_0037:
    stloc 0
    ldarg.s 2
    stloc.s 1
    ldloc 1
    ldc.i4.s 1
    shl
    ldc.i4 13
    shr
    ldarg.s 1
    ldc.i4.s 3
    and
    ldc.i4 2
    beq IL_0069
    ldarg 2
    box int32
    br IL_0070
  IL_0069:
    ldarg.s 2
    box uint32
  IL_0070:
    isinst int32
    ldnull
    cgt.un
    newobj instance void [mscorlib]System.Object::.ctor()
    ldloca 0
    ldfld int32 S1::f3
    call int32 Program::H12(int32, valuetype E0, object, int32)
    ldloc 1
    add
    stloc.s 1
    ldsfld int64 Observe::trace
    ldarg.s 0
    call int64 Observe::Fold(int64, valuetype [mscorlib]System.Nullable`1<int32>)
    ldloc.s 0
    call int64 Observe::Fold(int64, valuetype S1)
    ldloc.s 1
    conv.i8
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldarg.s 2
    conv.i4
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
  .field public specialname rtspecialname uint32 value__
}

.class public sequential sealed S1 extends [mscorlib]System.ValueType {
  .field public uint32 f2
  .field public int32 f3
  .field public uint32 f4
  .field public valuetype E0 f5
  .field public int32 f6
  .field public valuetype E0 f7

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, uint32) {
    ldarg 0
    initobj S1
    ldarg.s 0
    ldarg 1
    stfld uint32 S1::f2
    ldarg.s 0
    ldarg.s 2
    conv.ovf.i4
    stfld int32 S1::f3
    ldarg 0
    ldarg 2
    ldarg 1
    ldc.i4 255
    and
    ldc.i4.s 4
    or
    not
    rem
    stfld uint32 S1::f4
    ldarg 0
    ldarg 1
    stfld valuetype E0 S1::f5
    ldarg.s 0
    ldc.i4 16125945
    ldarg.s 2
    ldc.i4 7
    and
    ldc.i4 1
    or
    not
    div.un
    stfld int32 S1::f6
    ldarg.s 0
    ldarg.s 1
    ldc.i4 4
    add
    stfld valuetype E0 S1::f7
    ret
  }
}

.class public abstract sealed Observe extends [mscorlib]System.Object {
  .field public static int64 trace

  .method public hidebysig static void Trace(int64) noinlining {
    ldsfld int64 Observe::trace
    ldarg.0
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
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
    ldfld uint32 S1::f4
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld valuetype E0 S1::f5
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld int32 S1::f6
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld valuetype E0 S1::f7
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

  .method public hidebysig static int64 State() noinlining {
    ldc.i8 0
    ldsfld valuetype E0 Program::s8
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldsfld valuetype S1 Program::s9
    call int64 Observe::Fold(int64, valuetype S1)
    ldsfld valuetype [mscorlib]System.Nullable`1<int32> Program::s10
    call int64 Observe::Fold(int64, valuetype [mscorlib]System.Nullable`1<int32>)
    ldsfld object Program::s11
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ret
  }
}

.class public sealed D13 extends [mscorlib]System.MulticastDelegate {
  .method public hidebysig specialname rtspecialname instance void .ctor(object, native int) runtime {}

  .method public hidebysig newslot virtual instance int32 Invoke(int32, valuetype E0, object, int32) runtime {}
}

.class public abstract sealed Driver extends [mscorlib]System.Object {
  .method public hidebysig static void Run0(string, int32, int32, int32, int32) noinlining {
    ldc.i8 0
    ldarg.1
    ldarg.2
    call void Program::Setup(int32, int32)
    ldarg.3
    ldarg.s 4
    newobj instance void [mscorlib]System.Object::.ctor()
    ldarg.1
    call int32 Program::H12(int32, valuetype E0, object, int32)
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
    ldsfld valuetype [mscorlib]System.Nullable`1<int32> Program::s10
    ldarg.2
    ldarg.3
    call valuetype E0 Program::M14(valuetype [mscorlib]System.Nullable`1<int32>, int32, int32)
    conv.i8
    ldarg.0
    ldstr "M14 "
    call void Observe::Print(int64, string, string)
    call int64 Observe::State()
    ldarg.0
    ldstr "state after M14 "
    call void Observe::Print(int64, string, string)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    ldstr "input 0: "
    ldc.i4 860456190
    ldc.i4 -428570374
    ldc.i4 -1476013516
    ldc.i4 902872717
    call void Driver::Run0(string, int32, int32, int32, int32)
    ldstr "input 1: "
    ldc.i4 1534761661
    ldc.i4 -312554198
    ldc.i4 -77241242
    ldc.i4 717077007
    call void Driver::Run0(string, int32, int32, int32, int32)
    ldstr "input 2: "
    ldc.i4 -776473540
    ldc.i4 -1431655766
    ldc.i4 512
    ldc.i4 227849802
    call void Driver::Run0(string, int32, int32, int32, int32)
    ldstr "input 3: "
    ldc.i4 1083623423
    ldc.i4.4
    ldc.i4 255
    ldc.i4 643496
    call void Driver::Run0(string, int32, int32, int32, int32)
    ldstr "input 4: "
    ldc.i4 128
    ldc.i4 1017047869
    ldc.i4.7
    ldc.i4.1
    call void Driver::Run0(string, int32, int32, int32, int32)
    ret
  }
}
