.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static uint32 s2
  .field public static class C0 s3
  .field public static int32[] s4
  .field public static class C0[0...,0...] s5

  .method public hidebysig static void Setup(int32, int32, int64, float32) noinlining {
    ldarg.2
    conv.i4
    stsfld uint32 Program::s2
    ldarg.1
    ldc.i4 1139092638
    ldarg.0
    newobj instance void C0::.ctor(int32, int32, int32)
    stsfld class C0 Program::s3
    ldarg.1
    ldc.i4.3
    and
    ldc.i4.4
    add
    newarr int32
    dup
    ldc.i4.0
    ldarg.0
    stelem.i4
    dup
    ldc.i4.1
    ldarg.0
    stelem int32
    dup
    ldc.i4.2
    ldarg.0
    stelem.i4
    dup
    ldc.i4.3
    ldarg.0
    stelem.i4
    stsfld int32[] Program::s4
    ldc.i4.1
    ldc.i4.4
    ldc.i4.1
    ldc.i4.4
    newobj instance void class C0[0...,0...]::.ctor(int32, int32, int32, int32)
    dup
    ldc.i4.2
    ldc.i4.2
    ldsfld class C0 Program::s3
    call instance void class C0[0...,0...]::Set(int32, int32, class C0)
    dup
    ldc.i4.1
    ldc.i4.1
    ldsfld class C0 Program::s3
    call instance void class C0[0...,0...]::Set(int32, int32, class C0)
    dup
    ldc.i4.2
    ldc.i4.1
    ldsfld class C0 Program::s3
    call instance void class C0[0...,0...]::Set(int32, int32, class C0)
    stsfld class C0[0...,0...] Program::s5
    ldsfld class C0 Program::s3
    ldsfld int32[] Program::s4
    stfld int32[] C0::f1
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

.class public C0 extends [mscorlib]System.Object {
  .field public int32[] f1

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, int32, int32) {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ret
  }

  .method public hidebysig instance int32[] H6(int64, int64, float32, int64) aggressiveinlining {
    ldsfld class C0[0...,0...] Program::s5
    ldarg.1
    ldarga.s 1
    dup
    ldind.i8
    ldarg.s 4
    xor
    stind.i8
    ldarg.1
    sub
    conv.i4
    ldc.i4.3
    and
    ldc.i4.2
    add
    ldarg.2
    conv.u4
    ldc.i4 1544296801
    mul
    ldc.i4.s 31
    shr.un
    ldc.i4.1
    add
    ldarg.1
    conv.i4
    ldarg.s 4
    conv.u4
    ldc.i4 1969483623
    newobj instance void C0::.ctor(int32, int32, int32)
    call instance void class C0[0...,0...]::Set(int32, int32, class C0)
    ldsfld int64 Observe::trace
    ldarg.3
    conv.r8
    call int64 Observe::Fold(int64, float64)
    stsfld int64 Observe::trace
    ldsfld int32[] Program::s4
    ret
  }

  .method public hidebysig instance int32 M7(int64, int32) noinlining {
    .locals init ([0] int32, [1] int32, [2] int64&, [3] int32, [4] int32& pinned, [5] native int,
        [6] float32)
    ldarg.2
    ldc.i4 2147483647
    and
    conv.r4
    ldc.r4 0.1
    mul
    conv.u4
    stloc.0
    ldarg.1
    conv.u4
    stloc.1
    ldarga.s 1
    stloc.2
    ldarg.1
    ldarg.1
    ldloc.0
    conv.i8
    sub
    ldc.i8 6148914691236517205
    div
    add
    starg.s 1
    ldarg.2
    ldc.i4.3
    and
    switch (IL_007f, IL_0090)
    ldsfld int32[] Program::s4
    dup
    ldlen
    conv.i4
    stloc.3
    ldarg.2
    ldloc.3
    rem.un
    ldelema int32
    stloc.s 4
    ldloc.s 4
    conv.u
    stloc.s 5
    ldloc.s 5
    ldarg.2
    unaligned. 1
    stind.i4
    ldloc.s 5
    ldloc.s 5
    ldc.i4.2
    add
    ldc.i4.0
    unaligned. 1
    cpblk
    ldloc.s 5
    unaligned. 1
    ldind.r4
    stloc.s 6
    ldsfld int64 Observe::trace
    ldloc.s 6
    conv.r8
    call int64 Observe::Fold(int64, float64)
    stsfld int64 Observe::trace
    br.s IL_00a3
  IL_007f:
    ldsfld int32[] Program::s4
    ldc.i4.3
    ldloc.1
    ldc.i4 256
    neg
    mul
    stelem.i4
    br.s IL_00a3
  IL_0090:
    ldloc.2
    dup
    ldobj int64
    ldarg.0
    isinst C0
    ldnull
    cgt.un
    conv.i8
    xor
    stind.i8
  IL_00a3:
    ldsfld int64 Observe::trace
    ldarg.1
    add
    ldc.i8 1000000007
    mul
    ldloc.0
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
    ldsfld class C0 Program::s3
    ldarg.0
    ceq
    ldc.i4.1
    shr.un
    not
    ldc.i4.2
    sub.ovf.un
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
    isinst [mscorlib]System.IndexOutOfRangeException
    brfalse.s IL_0048
    ldstr "threw IndexOutOfRangeException "
    ldc.i8 8
    br.s IL_0086
  IL_0048:
    ldarg.0
    isinst [mscorlib]System.InvalidCastException
    brfalse.s IL_0060
    ldstr "threw InvalidCastException "
    ldc.i8 16
    br.s IL_0086
  IL_0060:
    ldarg.0
    isinst [mscorlib]System.ArrayTypeMismatchException
    brfalse.s IL_0078
    ldstr "threw ArrayTypeMismatchException "
    ldc.i8 32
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

  .method public hidebysig static int64 Fold(int64, class C0) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_0019
    ldarg.1
    ldfld int32[] C0::f1
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_0019:
    ret
  }

  .method public hidebysig static int64 Fold(int64, class C0[0...,0...]) noinlining {
    .locals init ([0] int32)
    ldarg.0
    ldarg.1
    brfalse.s IL_0025
  IL_0004:
    ldarg.1
    ldloc.0
    ldc.i4.0
    shr
    ldc.i4.1
    and
    ldc.i4.1
    add
    ldloc.0
    ldc.i4.1
    shr
    ldc.i4.1
    and
    ldc.i4.1
    add
    call instance class C0 class C0[0...,0...]::Get(int32, int32)
    call int64 Observe::Fold(int64, class C0)
    ldloc.0
    ldc.i4.1
    add
    dup
    stloc.0
    ldc.i4.4
    blt.s IL_0004
  IL_0025:
    ret
  }

  .method public hidebysig static int64 State() noinlining {
    ldc.i8 0
    ldsfld uint32 Program::s2
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldsfld class C0 Program::s3
    call int64 Observe::Fold(int64, class C0)
    ldsfld int32[] Program::s4
    call int64 Observe::Fold(int64, int32[])
    ldsfld class C0[0...,0...] Program::s5
    call int64 Observe::Fold(int64, class C0[0...,0...])
    ret
  }
}

.class public abstract sealed Driver extends [mscorlib]System.Object {
  .method public hidebysig static void Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32) noinlining {
    ldc.i8 0
    ldarg.1
    ldarg.2
    ldarg.s 7
    ldarg.s 9
    call void Program::Setup(int32, int32, int64, float32)
    ldarg.0
    ldstr "small methods "
    call void Observe::Print(int64, string, string)
    .try {
      ldc.i8 0
      ldsfld class C0 Program::s3
      ldarg.s 6
      ldarg.s 7
      ldarg.s 8
      ldarg.s 6
      call instance int32[] C0::H6(int64, int64, float32, int64)
      call int64 Observe::Fold(int64, int32[])
      ldarg.0
      ldstr "C0::H6 "
      call void Observe::Print(int64, string, string)
      leave.s IL_0059
    } catch [mscorlib]System.Exception {
      ldarg.0
      ldstr "C0::H6 "
      call void Observe::Threw(object, string, string)
      leave.s IL_0059
    }
  IL_0059:
    call int64 Observe::State()
    ldarg.0
    ldstr "state after small methods "
    call void Observe::Print(int64, string, string)
    ldsfld class C0 Program::s3
    ldarg.s 7
    ldarg.2
    call instance int32 C0::M7(int64, int32)
    conv.i8
    ldarg.0
    ldstr "C0::M7 "
    call void Observe::Print(int64, string, string)
    call int64 Observe::State()
    ldarg.0
    ldstr "state after C0::M7 "
    call void Observe::Print(int64, string, string)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 10
    ldstr "input 0: "
    ldc.i4 -175313157
    ldc.i4 -1862334427
    ldc.i4 -1059991913
    ldc.i4 652492224
    ldc.i8 -4058245039482749772
    ldc.i8 3030607585948758817
    ldc.i8 -1268279914585389368
    ldc.r4 -0.07021063
    ldc.r4 -1222.5
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 1: "
    ldc.i4 -1869556199
    ldc.i4 -730536056
    ldc.i4 1627827852
    ldc.i4 1050387121
    ldc.i8 -8215893730682550965
    ldc.i8 3
    ldc.i8 -1923481694189904085
    ldc.r4 29.0
    ldc.r4 129.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 2: "
    ldc.i4 108134905
    ldc.i4 -1824883038
    ldc.i4 1025827640
    ldc.i4.s -2
    ldc.i8 -2106140626837891403
    ldc.i8 -6621430311826237777
    ldc.i8 132
    ldc.r4 50.0
    ldc.r4 0.3
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 3: "
    ldc.i4 -911342306
    ldc.i4 -194204672
    ldc.i4.1
    ldc.i4 536870913
    ldc.i8 74
    ldc.i8 -9187201950435737472
    ldc.i8 -9223372036854775807
    ldc.r4 0.0
    ldc.r4 -2147484000.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 4: "
    ldc.i4.s 127
    ldc.i4 32767
    ldc.i4 156
    ldc.i4.3
    ldc.i8 9187201950435737471
    ldc.i8 5
    ldc.i8 36028797018963968
    ldc.r4 4.0
    ldc.r4 8388607.5
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ret
  }
}
