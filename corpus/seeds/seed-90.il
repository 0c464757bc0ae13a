.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static int32 s4
  .field public static valuetype S1 s5
  .field public static object s6

  .method public hidebysig static void Setup(int32, int32, int64, native int, float32) noinlining {
    ldarg.2
    conv.i4
    stsfld int32 Program::s4
    ldarg.3
    conv.i4
    ldarg.0
    conv.u8
    ldarg.1
    conv.u1
    newobj instance void S1::.ctor(int32, valuetype E0, uint8)
    stsfld valuetype S1 Program::s5
    newobj instance void [mscorlib]System.Object::.ctor()
    stsfld object Program::s6
    ret
  }

  .method public hidebysig static object H7(object, int64, native int, int8) noinlining {
    ldsfld int32 Program::s4
    ldsfld int32 Program::s4
    sub
    stsfld int32 Program::s4
    ldsfld int64 Observe::trace
    ldarg.1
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
    stsfld int64 Observe::trace
    ldarg.0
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
  .field public specialname rtspecialname int64 value__
}

.class public sequential sealed S1 extends [mscorlib]System.ValueType {
  .field public uint16 f2
  .field public uint32 f3

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, valuetype E0, uint8) {
    ldarg.0
    initobj S1
    ldarg.0
    ldc.i4 -43462608
    ldarg.1
    conv.u1
    ldc.i4.1
    or
    rem
    conv.u2
    stfld uint16 S1::f2
    ldarg.0
    ldc.i4.s -72
    ldarg.3
    sub
    stfld uint32 S1::f3
    ret
  }

  .method public hidebysig instance valuetype E0 H8(int64) noinlining {
    ldc.i4 65536
    ldarg.1
    conv.i4
    conv.u1
    ldc.i4.1
    or
    rem
    conv.i8
    ret
  }

  .method public hidebysig instance int8 M11(class D10, object, char, native int) noinlining {
    .locals init ([0] class D9, [1] int32, [2] bool, [3] int32, [4] int32)
    ldsfld valuetype S1 Program::s5
    box S1
    ldftn instance valuetype E0 S1::H8(int64)
    newobj instance void D9::.ctor(object, native int)
    stloc.0
    ldarg.3
    stloc.1
    ldarg.3
    ldc.i4.3
    and
    ldc.i4.6
    add
    ldc.i4.7
    blt.s IL_0028
    ldarg.3
    ldc.i4.3
    and
    ldc.i4.6
    add
    ldc.i4.8
    ble.s IL_002b
  IL_0028:
    ldloc.1
    br.s IL_002e
  IL_002b:
    ldarg.s 4
    conv.u4
  IL_002e:
    ldc.i4.1
    and
    stloc.2
    ldarg.0
    ldsfld valuetype S1 Program::s5
    stobj S1
    ldsfld int32 Program::s4
    ldarg.3
    conv.i2
    xor
    stsfld int32 Program::s4
    .try {
      ldc.i4.0
      ldarg.3
      add
      conv.i8
      call void Observe::Trace(int64)
      leave.s IL_006e
    } catch Error {
      call string Observe::Classify(object)
      pop
      ldarg.3
      ldarg.3
      ldloc.2
      ldc.i4 -2147483648
      or
      xor
      conv.u2
      starg.s 3
      ldarg.3
      xor
      conv.u2
      starg.s 3
      leave.s IL_006e
    }
    .try {
    IL_006e:
      ldloc.1
      ldarg.3
      ldc.i4 -2147483645
      and
      ldc.i4.2
      sub
      ldloc.1
      ldc.i4 -2147483645
      and
      ldc.i4.2
      sub
      bge.s IL_0086
      ldc.i4.0
      br.s IL_0087
    IL_0086:
      ldc.i4.1
    IL_0087:
      ldarg.3
      ldc.i4 -2147483645
      and
      ldc.i4.2
      sub
      ldloc.1
      ldc.i4 -2147483645
      and
      ldc.i4.2
      sub
      bgt.un.s IL_009e
      ldc.i4.0
      br.s IL_009f
    IL_009e:
      ldc.i4.1
    IL_009f:
      add
      add
      stloc.1
      ldloc.1
      ldloc.1
      ldloc.1
      ldc.i4.3
      and
      div
      sub
      stloc.1
      leave.s IL_00d9
    } filter {
      isinst [mscorlib]System.DivideByZeroException
      ldnull
      cgt.un
      ldloc.1
      ldc.i4 -419132919
      stloc.3
      ldloc.3
      not
      ldc.i4 -1461651098
      and
      sub
      conv.u2
      starg.s 3
      endfilter
    } /* handler */ {
      call string Observe::Classify(object)
      pop
      ldarg.3
      ldc.i4.m1
      mul
      stsfld int32 Program::s4
      leave.s IL_00d9
    }
  IL_00d9:
    ldsfld int64 Observe::trace
    ldarg.2
    ldnull
    cgt.un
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
    ldloc.0
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldloc.1
    conv.i8
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldarg.3
    conv.i8
    ldc.i8 3
    and
    ldc.i8 -2
    add
    ldarg.3
    conv.u8
    ldc.i4.s 62
    shr
    ble.s IL_014b
    ldloc.1
    br.s IL_0150
  IL_014b:
    ldc.i4 255
  IL_0150:
    stloc.s 4
    ldloc.s 4
    ldloc.s 4
    add
    ldarg.3
    add
    conv.i1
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

  .method public hidebysig static string Classify(object) noinlining {
    ldarg.0
    isinst SubError
    brfalse.s IL_001b
    ldstr "threw SubError "
    ldc.i8 128
    br IL_00bc
  IL_001b:
    ldarg.0
    isinst Error
    brfalse.s IL_0036
    ldstr "threw Error "
    ldc.i8 64
    br IL_00bc
  IL_0036:
    ldarg.0
    isinst [mscorlib]System.DivideByZeroException
    brfalse.s IL_004e
    ldstr "threw DivideByZeroException "
    ldc.i8 1
    br.s IL_00bc
  IL_004e:
    ldarg.0
    isinst [mscorlib]System.OverflowException
    brfalse.s IL_0066
    ldstr "threw OverflowException "
    ldc.i8 2
    br.s IL_00bc
  IL_0066:
    ldarg.0
    isinst [mscorlib]System.IndexOutOfRangeException
    brfalse.s IL_007e
    ldstr "threw IndexOutOfRangeException "
    ldc.i8 8
    br.s IL_00bc
  IL_007e:
    ldarg.0
    isinst [mscorlib]System.InvalidCastException
    brfalse.s IL_0096
    ldstr "threw InvalidCastException "
    ldc.i8 16
    br.s IL_00bc
  IL_0096:
    ldarg.0
    isinst [mscorlib]System.ArrayTypeMismatchException
    brfalse.s IL_00ae
    ldstr "threw ArrayTypeMismatchException "
    ldc.i8 32
    br.s IL_00bc
  IL_00ae:
    ldstr "threw an unexpected exception "
    ldc.i8 511
  IL_00bc:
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
    ldfld uint16 S1::f2
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld uint32 S1::f3
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ret
  }

  .method public hidebysig static int64 State() noinlining {
    ldc.i8 0
    ldsfld int32 Program::s4
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldsfld valuetype S1 Program::s5
    call int64 Observe::Fold(int64, valuetype S1)
    ldsfld object Program::s6
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ret
  }
}

.class public sealed D9 extends [mscorlib]System.MulticastDelegate {
  .method public hidebysig specialname rtspecialname instance void .ctor(object, native int) runtime {}

  .method public hidebysig newslot virtual instance valuetype E0 Invoke(int64) runtime {}
}

.class public sealed D10 extends [mscorlib]System.MulticastDelegate {
  .method public hidebysig specialname rtspecialname instance void .ctor(object, native int) runtime {}

  .method public hidebysig newslot virtual instance object Invoke(int64, native int, int8) runtime {}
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
    newobj instance void [mscorlib]System.Object::.ctor()
    ldarg.s 7
    ldarg.s 5
    conv.i
    ldarg.s 4
    conv.i1
    call object Program::H7(object, int64, native int, int8)
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldsflda valuetype S1 Program::s5
    ldarg.s 7
    call instance valuetype E0 S1::H8(int64)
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
    ldsflda valuetype S1 Program::s5
    newobj instance void [mscorlib]System.Object::.ctor()
    ldftn object Program::H7(object, int64, native int, int8)
    newobj instance void D10::.ctor(object, native int)
    newobj instance void [mscorlib]System.Object::.ctor()
    ldarg.2
    conv.u2
    ldarg.s 6
    conv.i
    call instance int8 S1::M11(class D10, object, char, native int)
    conv.i8
    ldarg.0
    ldstr "S1::M11 "
    call void Observe::Print(int64, string, string)
    call int64 Observe::State()
    ldarg.0
    ldstr "state after S1::M11 "
    call void Observe::Print(int64, string, string)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 10
    ldstr "input 0: "
    ldc.i4 1724286661
    ldc.i4 -1805136395
    ldc.i4 -1383517031
    ldc.i4 1816207605
    ldc.i8 195778057485555723
    ldc.i8 -790857530098824153
    ldc.i8 6493521824230310599
    ldc.r4 353.4
    ldc.r4 -6.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 1: "
    ldc.i4 -172119983
    ldc.i4 -1801999900
    ldc.i4 -328305791
    ldc.i4 -1789825908
    ldc.i8 -1
    ldc.i8 202274184
    ldc.i8 6475165294658467787
    ldc.r4 4.015045
    ldc.r4 35.5
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 2: "
    ldc.i4 1378206873
    ldc.i4 234491479
    ldc.i4 -246217379
    ldc.i4 487443512
    ldc.i8 -1997780202358489177
    ldc.i8 -1132348850435901033
    ldc.i8 9
    ldc.r4 -0.06
    ldc.r4 0.5
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 3: "
    ldc.i4 840180613
    ldc.i4 44482
    ldc.i4 524287
    ldc.i4 679903412
    ldc.i8 -36722657631347113
    ldc.i8 9
    ldc.i8 -2712580962621087178
    ldc.r4 33.0
    ldc.r4 5.25
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 4: "
    ldc.i4 -571354095
    ldc.i4.s 65
    ldc.i4.s 16
    ldc.i4 32769
    ldc.i8 2147483648
    ldc.i8 -774863897492032357
    ldc.i8 -130
    ldc.r4 (00 00 80 7F) /* inf */
    ldc.r4 8.2
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ret
  }
}
