.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static uint32 s7
  .field public static valuetype S0 s8
  .field public static valuetype [mscorlib]System.Nullable`1<native int> s9
  .field public static object s10

  .method public hidebysig static void Setup(int32, int32, int64, native int) noinlining {
    ldarg.3
    conv.u4
    stsfld uint32 Program::s7
    ldarg.3
    conv.i4
    ldarg.2
    newobj instance void S0::.ctor(int32, int64)
    stsfld valuetype S0 Program::s8
    ldarg.0
    conv.i
    newobj instance void valuetype [mscorlib]System.Nullable`1<native int>::.ctor(!0)
    stsfld valuetype [mscorlib]System.Nullable`1<native int> Program::s9
    newobj instance void [mscorlib]System.Object::.ctor()
    stsfld object Program::s10
    ret
  }

  .method public hidebysig static uint32 H11(int32, native int, valuetype S0) noinlining {
    .locals init ([0] int32)
    ldarg.0
    conv.u2
    stloc.0
    ldsfld int64 Observe::trace
    ldarg.2
    call int64 Observe::Fold(int64, valuetype S0)
    stsfld int64 Observe::trace
    ldarg.2
    starg.s 2
    ldsflda valuetype S0 Program::s8
    ldflda uint32 S0::f5
    dup
    ldind.u4
    ldarg.1
    conv.i4
    ldc.i4.0
    ldc.i4.1
    mul
    xor
    ldarga.s 2
    ldfld int8 S0::f3
    ldc.i4.s 16
    mul
    add
    ldc.i4 65536
    add
    sub
    stind.i4
    ldsfld int64 Observe::trace
    ldarg.2
    call int64 Observe::Fold(int64, valuetype S0)
    ldloc.0
    conv.i8
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldsfld uint32 Program::s7
    ldc.i4.1
    shr
    ldarga.s 2
    ldfld int64 S0::f2
    conv.i4
    ldc.i4.1
    shr
    sub.ovf
    ret
  }

  .method public hidebysig static uint32 M12(native int, object, native int, int32, char) noinlining {
    .locals init ([0] int32, [1] object, [2] native int, [3] native int)
    ldarg.1
    stloc.1
    ldarg.0
    stloc.2
    ldarg.2
    ldloc.2
    ldc.i4 184
    conv.i
    rem.un
    conv.u
    stloc.3
    ldloc.3
    ldloc.3
    or
    add
    starg.s 2
    ldsflda valuetype S0 Program::s8
    ldfld int8 S0::f3
    ldc.i4.3
    and
    switch (IL_005e, IL_005e, IL_005e)
    ldloc.0
    ldc.i4 2147483647
    and
    not
    ldc.i4 2147483647
    sub.ovf.un
    ldsflda valuetype S0 Program::s8
    ldfld bool S0::f4
    conv.u
    ldarg.s 4
    ldloc.0
    conv.i8
    newobj instance void S0::.ctor(int32, int64)
    call uint32 Program::H11(int32, native int, valuetype S0)
    conv.i
    ldarg.0
    sub
    starg.s 0
  IL_005e:
    ldsflda valuetype S0 Program::s8
    ldfld int64 S0::f2
    conv.i4
    ldc.i4.3
    and
    ldarg.s 4
    ldc.i4.s 30
    shr.un
    ceq
    brfalse.s IL_0083
    ldsflda valuetype S0 Program::s8
    ldsflda valuetype S0 Program::s8
    cpobj S0
  IL_0083:
    ldsfld int64 Observe::trace
    ldarg.0
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.2
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.3
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.s 4
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldloc.1
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldloc.0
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
  .field public int64 f2
  .field public int8 f3
  .field public bool f4
  .field public uint32 f5
  .field public int64 f6

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, int64) {
    ldarg.0
    initobj S0
    ldarg.0
    ldarg.1
    ldarg.2
    conv.i4
    mul
    stfld int32 S0::f1
    ldarg.0
    ldarg.1
    conv.i8
    ldarg.2
    ldc.i8 255
    and
    ldc.i8 2
    or
    not
    rem
    stfld int64 S0::f2
    ldarg.0
    ldarg.1
    ldc.i4.s 31
    conv.i
    shr.un
    stfld int8 S0::f3
    ldarg.0
    ldarg.1
    ldc.i4.1
    and
    stfld bool S0::f4
    ldarg.0
    ldarg.1
    stfld uint32 S0::f5
    ldarg.0
    ldarg.2
    ldc.i8 1060717334108398253
    div.un
    stfld int64 S0::f6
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
    ldfld int64 S0::f2
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld int8 S0::f3
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld bool S0::f4
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld uint32 S0::f5
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld int64 S0::f6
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

  .method public hidebysig static int64 Fold(int64, valuetype [mscorlib]System.Nullable`1<native int>) noinlining {
    ldarg.0
    ldarga.s 1
    call instance bool valuetype [mscorlib]System.Nullable`1<native int>::get_HasValue()
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    call instance !0 valuetype [mscorlib]System.Nullable`1<native int>::GetValueOrDefault()
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ret
  }

  .method public hidebysig static int64 State() noinlining {
    ldc.i8 0
    ldsfld uint32 Program::s7
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldsfld valuetype S0 Program::s8
    call int64 Observe::Fold(int64, valuetype S0)
    ldsfld valuetype [mscorlib]System.Nullable`1<native int> Program::s9
    call int64 Observe::Fold(int64, valuetype [mscorlib]System.Nullable`1<native int>)
    ldsfld object Program::s10
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ret
  }
}

.class public abstract sealed Driver extends [mscorlib]System.Object {
  .method public hidebysig static void Run0(string, int32, int32, int32, int32, int64, int64, int64) noinlining {
    ldc.i8 0
    ldarg.1
    ldarg.2
    ldarg.s 7
    ldarg.s 5
    conv.i
    call void Program::Setup(int32, int32, int64, native int)
    ldarg.1
    ldarg.s 7
    conv.i
    ldsfld valuetype S0 Program::s8
    call uint32 Program::H11(int32, native int, valuetype S0)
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
    ldarg.s 5
    conv.i
    newobj instance void [mscorlib]System.Object::.ctor()
    ldarg.s 6
    conv.i
    ldarg.1
    ldarg.2
    conv.u2
    call uint32 Program::M12(native int, object, native int, int32, char)
    conv.i8
    ldarg.0
    ldstr "M12 "
    call void Observe::Print(int64, string, string)
    call int64 Observe::State()
    ldarg.0
    ldstr "state after M12 "
    call void Observe::Print(int64, string, string)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    ldstr "input 0: "
    ldc.i4 -179127567
    ldc.i4 -1091995451
    ldc.i4 -614850282
    ldc.i4 753179062
    ldc.i8 494973365410946945
    ldc.i8 -8450205638112065605
    ldc.i8 5309949766700464320
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64)
    ldstr "input 1: "
    ldc.i4 2047513804
    ldc.i4 -724772901
    ldc.i4 2048785623
    ldc.i4 -2003928703
    ldc.i8 8472275271340744463
    ldc.i8 -5668989706522049295
    ldc.i8 -425773284745119784
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64)
    ldstr "input 2: "
    ldc.i4.s 127
    ldc.i4 -256560769
    ldc.i4 -2072084230
    ldc.i4 1277921822
    ldc.i8 203
    ldc.i8 -127237
    ldc.i8 7161882322462455307
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64)
    ldstr "input 3: "
    ldc.i4 -1189000558
    ldc.i4 -1655124360
    ldc.i4 -1431655766
    ldc.i4 -8388608
    ldc.i8 4980342360752720310
    ldc.i8 1085102592571150095
    ldc.i8 6148914691236517205
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64)
    ldstr "input 4: "
    ldc.i4 -231
    ldc.i4 -19435
    ldc.i4 -3954728
    ldc.i4.s -2
    ldc.i8 4294967296
    ldc.i8 -1442857791594610084
    ldc.i8 -72340172838076674
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64)
    ret
  }
}
