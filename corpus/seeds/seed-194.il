.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static int32[] s1
  .field public static object s2

  .method public hidebysig static void Setup(int32, int32, int64) noinlining {
    ldc.i4.5
    newarr int32
    dup
    ldc.i4.0
    ldarg.1
    stelem.i4
    dup
    ldc.i4.1
    ldarg.1
    stelem int32
    dup
    ldc.i4.2
    ldarg.2
    conv.i4
    stelem.i4
    dup
    ldc.i4.3
    ldarg.0
    stelem int32
    stsfld int32[] Program::s1
    newobj instance void [mscorlib]System.Object::.ctor()
    stsfld object Program::s2
    ret
  }

  .method public hidebysig static void H3(int64) {
    .locals init ([0] valuetype E0, [1] int32)
    ldloc.0
    ldc.i4 2147483647
    add
    ldc.i4.3
    and
    switch (IL_0026, IL_0026, IL_0026)
    ldloc.0
    ldloc.0
    ldc.i4 257
    sub
    add
    stloc.0
    br.s IL_0054
  IL_0026:
    ldc.i4.s 85
    ldloc.0
    xor
    conv.i8
    call void Observe::Trace(int64)
    ldc.i4.s -126
    stloc.1
  IL_0033:
    ldloc.1
    ldc.i4 -2147483648
    mul
    ldc.i4 -2147483648
    add
    conv.u8
    ldarg.0
    xor
    starg.s 0
    ldarg.0
    ldloc.1
    conv.i8
    add
    starg.s 0
    ldloc.1
    ldc.i4.2
    sub
    stloc.1
    ldloc.1
    ldc.i4.s -128
    bge.s IL_0033
  IL_0054:
    ldsfld int64 Observe::trace
    ldarg.0
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ret
  }

  .method public hidebysig static int32 M4(int32, uint32, object, int32[], int32) noinlining {
    .locals init ([0] int32[], [1] int32[])
    ldarg.s 4
    ldc.i4 -2147483645
    and
    ldc.i4.2
    sub
    ldarg.s 4
    ldc.i4 -2147483645
    and
    ldc.i4.2
    sub
    mul
    ldarg.s 4
    ldc.i4 -2147483645
    and
    ldc.i4.2
    sub
    ldarg.s 4
    ldc.i4 -2147483645
    and
    ldc.i4.2
    sub
    and
    add
    ldc.i4.s 48
    and
    ldc.i4.s 16
    beq.s IL_005d
    ldarg.0
    conv.u8
    ldc.i8 3
    and
    ldc.i8 1
    beq.s IL_0050
    ldsfld int32[] Program::s1
    br.s IL_0051
  IL_0050:
    ldnull
  IL_0051:
    brfalse.s IL_0056
    ldarg.3
    br.s IL_005b
  IL_0056:
    ldsfld int32[] Program::s1
  IL_005b:
    br.s IL_005e
  IL_005d:
    ldnull
  IL_005e:
    stloc.0
    ldarg.1
    conv.i8
    ldc.i8 6
    and
    ldc.i8 2
    beq.s IL_0079
    ldarg.3
    br.s IL_007a
  IL_0079:
    ldnull
  IL_007a:
    brfalse.s IL_009e
    ldarg.s 4
    conv.i8
    ldc.i8 16
    and
    ldc.i8 16
    beq.s IL_009b
    ldsfld int32[] Program::s1
    br.s IL_009c
  IL_009b:
    ldarg.3
  IL_009c:
    br.s IL_009f
  IL_009e:
    ldarg.3
  IL_009f:
    stloc.1
    .try {
      ldarg.s 4
      conv.i8
      ldc.i8 3
      and
      ldc.i8 1
      beq.s IL_00c0
      ldarg.0
      box int32
      br.s IL_00c7
    IL_00c0:
      ldarg.0
      conv.i8
      box int64
    IL_00c7:
      isinst int32
      ldnull
      cgt.un
      conv.i8
      call void Program::H3(int64)
      leave.s IL_00e6
    } finally {
      ldarg.0
      ldarg.s 4
      conv.u8
      ldarg.0
      conv.u8
      mul
      ldc.i4.s 32
      shr.un
      conv.i4
      xor
      starg.s 0
      endfinally
    }
  IL_00e6:
    ldsfld int64 Observe::trace
    ldarg.0
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.2
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldloc.1
    call int64 Observe::Fold(int64, int32[])
    stsfld int64 Observe::trace
    ldarg.0
    conv.i8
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
  .field public specialname rtspecialname int32 value__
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

  .method public hidebysig static int64 Fold(int64, int32[]) noinlining {
    .locals init ([0] int32)
    ldarg.0
    ldarg.1
    brfalse.s IL_0021
  IL_0004:
    ldarg.1
    ldloc.0
    ldelem int32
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
  IL_0021:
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
    ldsfld int32[] Program::s1
    call int64 Observe::Fold(int64, int32[])
    ldsfld object Program::s2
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
    call void Program::Setup(int32, int32, int64)
    ldarg.s 5
    call void Program::H3(int64)
    ldarg.0
    ldstr "small methods "
    call void Observe::Print(int64, string, string)
    call int64 Observe::State()
    ldarg.0
    ldstr "state after small methods "
    call void Observe::Print(int64, string, string)
    ldarg.1
    ldarg.2
    ldsfld int32[] Program::s1
    ldsfld int32[] Program::s1
    ldarg.3
    call int32 Program::M4(int32, uint32, object, int32[], int32)
    conv.i8
    ldarg.0
    ldstr "M4 "
    call void Observe::Print(int64, string, string)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    ldstr "input 0: "
    ldc.i4 -911789789
    ldc.i4 -1974393755
    ldc.i4 589085623
    ldc.i4 1044869353
    ldc.i8 6416257944068440850
    ldc.i8 1184696164284873999
    ldc.i8 -6845282834066814250
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64)
    ldstr "input 1: "
    ldc.i4 690250632
    ldc.i4 1664467739
    ldc.i4 1672788824
    ldc.i4 872643416
    ldc.i8 6299552395520573424
    ldc.i8 -1846844275364399473
    ldc.i8 -7
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64)
    ldstr "input 2: "
    ldc.i4 490152064
    ldc.i4 -1264529966
    ldc.i4 2097151
    ldc.i4 809816389
    ldc.i8 6696908707879143142
    ldc.i8 -2549348210438309999
    ldc.i8 -5667770028714808478
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64)
    ldstr "input 3: "
    ldc.i4 2139062143
    ldc.i4 -1440610281
    ldc.i4.2
    ldc.i4.6
    ldc.i8 8725606274421030995
    ldc.i8 -27222731054
    ldc.i8 5599376105964430846
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64)
    ldstr "input 4: "
    ldc.i4 -2147483648
    ldc.i4.s -45
    ldc.i4.0
    ldc.i4.8
    ldc.i8 8
    ldc.i8 255
    ldc.i8 134217727
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64)
    ret
  }
}
