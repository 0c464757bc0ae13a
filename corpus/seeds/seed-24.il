.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static int64 s0
  .field public static float64[] s1
  .field public static int32[0...,0...] s2
  .field public static float64[] s3

  .method public hidebysig static void Setup(int32, int32, int64, native int, float32, float64) noinlining {
    ldarg.2
    ldarg.2
    add
    stsfld int64 Program::s0
    ldarg.0
    ldc.i4.3
    and
    ldc.i4.4
    add
    newarr float64
    dup
    ldc.i4.0
    ldarg.s 4
    conv.r8
    stelem float64
    dup
    ldc.i4.1
    ldarg.s 5
    stelem.r8
    dup
    ldc.i4.2
    ldarg.s 4
    conv.r8
    stelem.r8
    dup
    ldc.i4.3
    ldarg.s 5
    stelem.r8
    stsfld float64[] Program::s1
    ldc.i4.2
    ldc.i4.2
    newobj instance void int32[0...,0...]::.ctor(int32, int32)
    dup
    ldc.i4.1
    ldc.i4.1
    ldarg.0
    call instance void int32[0...,0...]::Set(int32, int32, int32)
    dup
    ldc.i4.0
    ldc.i4.0
    ldarg.0
    call instance void int32[0...,0...]::Set(int32, int32, int32)
    dup
    ldc.i4.1
    ldc.i4.1
    ldarg.1
    call instance void int32[0...,0...]::Set(int32, int32, int32)
    stsfld int32[0...,0...] Program::s2
    ldarg.3
    conv.i4
    ldc.i4.3
    and
    ldc.i4.4
    add
    newarr float64
    dup
    ldc.i4.0
    ldarg.s 5
    stelem.r8
    dup
    ldc.i4.1
    ldarg.s 4
    stelem.r8
    dup
    ldc.i4.2
    ldarg.s 5
    stelem.r8
    dup
    ldc.i4.3
    ldarg.s 4
    conv.r8
    stelem.r8
    stsfld float64[] Program::s3
    ret
  }

  .method public hidebysig static void M4(int32, native int, int64, native int) noinlining {
    .locals init ([0] int64, [1] int32, [2] float32&, [3] float32, [4] int64, [5] float64[],
        [6] int32, [7] float64)
    ldarg.1
    conv.i4
    ldc.i4 32767
    and
    ldc.i4 -16384
    add
    conv.r4
    ldc.r4 0.5
    mul
    stloc.3
    ldloca.s 3
    stloc.2
    ldc.i8 4294967288
    stloc.s 4
    br.s IL_0086
  IL_0026:
    ldsfld float64[] Program::s1
    stloc.s 5
    ldarg.0
    ldc.i4.1
    and
    stloc.s 6
    ldloc.s 5
    ldloc.s 6
    ldc.i4.2
    add
    ldelem.r8
    stloc.s 7
    ldsfld int64 Observe::trace
    ldloc.s 7
    call int64 Observe::Fold(int64, float64)
    stsfld int64 Observe::trace
    ldloc.s 5
    ldloc.s 6
    ldelema float64
    dup
    volatile.
    ldind.r8
    ldloc.0
    conv.u
    ldc.i4 8191
    conv.i
    and
    ldc.i4 -4096
    conv.i
    add
    conv.r8
    ldc.r8 0.75
    mul
    add
    volatile.
    stind.r8
    ldloc.s 4
    ldc.i8 2
    add
    stloc.s 4
  IL_0086:
    ldloc.s 4
    ldc.i8 4294967304
    blt.s IL_0026
    ldsfld int64 Observe::trace
    ldloc.s 4
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldsfld float64[] Program::s3
    dup
    brtrue.s IL_00b8
    pop
    ldsfld float64[] Program::s1
  IL_00b8:
    ldloc.1
    ldc.i4.3
    and
    ldc.i4.m1
    add
    ldloc.0
    ldc.i8 31
    and
    ldc.i8 -16
    add
    conv.r8
    ldc.r8 1.0
    add
    stelem float64
    ldsfld int64 Observe::trace
    ldarg.2
    add
    ldc.i8 1000000007
    mul
    ldarg.3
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

  .method public hidebysig static int64 Fold(int64, float64[]) noinlining {
    .locals init ([0] int32)
    ldarg.0
    ldarg.1
    brfalse.s IL_001a
  IL_0004:
    ldarg.1
    ldloc.0
    ldelem float64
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
  IL_001a:
    ret
  }

  .method public hidebysig static int64 Fold(int64, int32[0...,0...]) noinlining {
    .locals init ([0] int32)
    ldarg.0
    ldarg.1
    brfalse.s IL_002c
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
    call instance int32 int32[0...,0...]::Get(int32, int32)
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldloc.0
    ldc.i4.1
    add
    dup
    stloc.0
    ldc.i4.4
    blt.s IL_0004
  IL_002c:
    ret
  }

  .method public hidebysig static int64 State() noinlining {
    ldc.i8 0
    ldsfld int64 Program::s0
    add
    ldc.i8 1000000007
    mul
    ldsfld float64[] Program::s1
    call int64 Observe::Fold(int64, float64[])
    ldsfld int32[0...,0...] Program::s2
    call int64 Observe::Fold(int64, int32[0...,0...])
    ldsfld float64[] Program::s3
    call int64 Observe::Fold(int64, float64[])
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
  .method public hidebysig static void Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64) noinlining {
    ldc.i8 0
    ldarg.1
    ldarg.2
    ldarg.s 7
    ldarg.s 5
    conv.i
    ldarg.s 8
    ldarg.s 11
    call void Program::Setup(int32, int32, int64, native int, float32, float64)
    ldarg.0
    ldstr "small methods "
    call void Observe::Print(int64, string, string)
    call int64 Observe::State()
    ldarg.0
    ldstr "state after small methods "
    call void Observe::Print(int64, string, string)
    .try {
      ldc.i8 0
      ldarg.3
      ldarg.s 6
      conv.i
      ldarg.s 7
      ldarg.s 5
      conv.i
      call void Program::M4(int32, native int, int64, native int)
      ldarg.0
      ldstr "M4 "
      call void Observe::Print(int64, string, string)
      leave.s IL_0065
    } catch [mscorlib]System.Exception {
      ldarg.0
      ldstr "M4 "
      call void Observe::Threw(object, string, string)
      leave.s IL_0065
    }
  IL_0065:
    call int64 Observe::State()
    ldarg.0
    ldstr "state after M4 "
    call void Observe::Print(int64, string, string)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 12
    ldstr "input 0: "
    ldc.i4 -1326858568
    ldc.i4 834642529
    ldc.i4 -1584452784
    ldc.i4 -364976039
    ldc.i8 1688929007916191633
    ldc.i8 -3090559573863842129
    ldc.i8 -1558277718975426844
    ldc.r4 1.7452357
    ldc.r4 0.003009027
    ldc.r8 83.125
    ldc.r8 1.3333333333333333
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64)
    ldstr "input 1: "
    ldc.i4 1483208235
    ldc.i4 2147483647
    ldc.i4 144
    ldc.i4 -751232747
    ldc.i8 1655790209129899952
    ldc.i8 4993184143318298561
    ldc.i8 37458
    ldc.r4 17.0
    ldc.r4 -0.05
    ldc.r8 -32767.0
    ldc.r8 10.125
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64)
    ldstr "input 2: "
    ldc.i4 -1836090368
    ldc.i4.0
    ldc.i4 78339982
    ldc.i4 -1431655766
    ldc.i8 5200318969914752108
    ldc.i8 -910388918906877545
    ldc.i8 9187201950435737471
    ldc.r4 0.0
    ldc.r4 -6.0
    ldc.r8 255.0
    ldc.r8 0.25
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64)
    ldstr "input 3: "
    ldc.i4 993528043
    ldc.i4.s 75
    ldc.i4 -1890943960
    ldc.i4 2139062143
    ldc.i8 -3730212084477360880
    ldc.i8 -374196877281488352
    ldc.i8 -4294967295
    ldc.r4 -1.0
    ldc.r4 -0.056168504
    ldc.r8 -0.5
    ldc.r8 436.5
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64)
    ldstr "input 4: "
    ldc.i4 1433046941
    ldc.i4 3686123
    ldc.i4.3
    ldc.i4 2097153
    ldc.i8 6664655217580128958
    ldc.i8 -113
    ldc.i8 6
    ldc.r4 -9007199000000000.0
    ldc.r4 1.0
    ldc.r8 5.0
    ldc.r8 1.7976931348623157e+308
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64)
    ret
  }
}
