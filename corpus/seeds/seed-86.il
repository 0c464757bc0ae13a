.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static int32 s5
  .field public static class C0 s6
  .field public static object s7

  .method public hidebysig static void Setup(int32, int32, int64, float64) noinlining {
    ldarg.0
    ldc.i4 32767
    sub
    stsfld int32 Program::s5
    ldarg.0
    ldarg.0
    ldarg.3
    newobj instance void C0::.ctor(int32, int32, float64)
    stsfld class C0 Program::s6
    ldarg.0
    ldarg.0
    ldarg.3
    newobj instance void C0::.ctor(int32, int32, float64)
    stsfld object Program::s7
    ldsfld class C0 Program::s6
    ldsfld class C0 Program::s6
    stfld class C0 C0::f2
    ldsfld class C0 Program::s6
    ldsfld class C0 Program::s6
    stfld class C0 C0::f3
    ldsfld class C0 Program::s6
    ldsfld class C0 Program::s6
    stfld class C0 C0::f4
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
  .field public int32 f1
  .field public class C0 f2
  .field public class C0 f3
  .field public class C0 f4

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, int32, float64) {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ldarg.0
    ldarg.1
    ldarg.1
    ldc.i4 2147483647
    and
    ldc.i4.1
    or
    rem
    stfld int32 C0::f1
    ret
  }

  .method public hidebysig instance uint8 H8(int8, uint64, int32) {
    ldarg.3
    ldarg.1
    clt
    brtrue.s IL_0009
    ldarg.0
    br.s IL_000a
  IL_0009:
    ldarg.0
  IL_000a:
    ldarg.2
    conv.i4
    ldc.i4.s 48
    and
    ldc.i4.s 32
    beq.s IL_0016
    ldarg.0
    br.s IL_0017
  IL_0016:
    ldnull
  IL_0017:
    ceq
    ret
  }

  .method public hidebysig newslot virtual instance object V9(float64, int32) noinlining {
    ldarg.0
    ldarg.2
    conv.i1
    ldc.i8 -6148914691236517206
    ldarg.2
    callvirt instance uint8 C0::H8(int8, uint64, int32)
    conv.i8
    ldc.i8 8
    and
    ldc.i8 8
    bne.un.s IL_002e
    newobj instance void SubError::.ctor()
    throw
  IL_002e:
    ldsfld int64 Observe::trace
    ldarg.1
    call int64 Observe::Fold(int64, float64)
    stsfld int64 Observe::trace
    ldarg.0
    ret
  }

  .method public hidebysig newslot virtual instance float64 V10(int32, int32, object) {
    .locals init ([0] int32, [1] int32)
    .try {
      ldarg.0
      ldflda int32 C0::f1
      dup
      ldind.i4
      ldarg.1
      ldarg.2
      starg.s 1
      ldarg.1
      add
      stloc.0
      ldloc.0
      conv.i4
      conv.i8
      ldarg.1
      conv.i8
      ldc.i4.1
      conv.i8
      and
      brtrue.s IL_001c
      ldarg.1
      br.s IL_0021
    IL_001c:
      ldc.i4 -16843010
    IL_0021:
      stloc.1
      ldloc.1
      conv.i4
      conv.i8
      mul
      conv.u4
      xor
      stind.i4
      ldarg.1
      ldc.i4.7
      and
      ldc.i4.1
      and
      brtrue.s IL_0036
      newobj instance void SubError::.ctor()
      throw
    IL_0036:
      ldarg.1
      ldarg.1
      sub
      starg.s 1
      leave.s IL_0062
    } catch SubError {
      call string Observe::Classify(object)
      pop
      ldsfld class C0 Program::s6
      ldarg.1
      ldc.i4 -5566
      ldarg.1
      sub
      add
      stfld int32 C0::f1
      ldarg.2
      ldc.i4.s 16
      and
      ldc.i4.s 16
      bne.un.s IL_0060
      rethrow
    IL_0060:
      leave.s IL_0062
    }
  IL_0062:
    ldsfld int64 Observe::trace
    ldarg.3
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldarg.1
    ldc.i4.s 63
    and
    ldc.i4.s -32
    add
    conv.r8
    ldc.r8 0.5
    mul
    ldc.r8 0.0
    bne.un.s IL_00ad
    ldarg.1
    ldc.i4.s 63
    and
    ldc.i4.s -32
    add
    conv.r8
    ldc.r8 0.5
    mul
    br.s IL_00c0
  IL_00ad:
    ldarg.1
    ldc.i4.s 63
    and
    ldc.i4.s -32
    add
    conv.r8
    ldc.r8 0.5
    mul
    neg
  IL_00c0:
    ldarg.1
    conv.u8
    ldc.i8 32767
    and
    ldc.i8 -16384
    add
    conv.r8
    ldc.r8 1.9
    mul
    div
    ret
  }

  .method public hidebysig instance object M11(uint64, object, float64, int64, char, int32) noinlining {
    ldarg.2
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
    isinst [mscorlib]System.NullReferenceException
    brfalse.s IL_0081
    ldstr "threw NullReferenceException "
    ldc.i8 4
    br.s IL_00d7
  IL_0081:
    ldarg.0
    isinst [mscorlib]System.IndexOutOfRangeException
    brfalse.s IL_0099
    ldstr "threw IndexOutOfRangeException "
    ldc.i8 8
    br.s IL_00d7
  IL_0099:
    ldarg.0
    isinst [mscorlib]System.InvalidCastException
    brfalse.s IL_00b1
    ldstr "threw InvalidCastException "
    ldc.i8 16
    br.s IL_00d7
  IL_00b1:
    ldarg.0
    isinst [mscorlib]System.ArrayTypeMismatchException
    brfalse.s IL_00c9
    ldstr "threw ArrayTypeMismatchException "
    ldc.i8 32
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
    brfalse.s IL_0055
    ldarg.1
    ldfld int32 C0::f1
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld class C0 C0::f2
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld class C0 C0::f3
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld class C0 C0::f4
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_0055:
    ret
  }

  .method public hidebysig static int64 State() noinlining {
    ldc.i8 0
    ldsfld int32 Program::s5
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldsfld class C0 Program::s6
    call int64 Observe::Fold(int64, class C0)
    ldsfld object Program::s7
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
  .method public hidebysig static void Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64) noinlining {
    ldc.i8 0
    ldarg.1
    ldarg.2
    ldarg.s 7
    ldarg.s 9
    call void Program::Setup(int32, int32, int64, float64)
    ldsfld class C0 Program::s6
    ldarg.1
    conv.i1
    ldarg.s 7
    ldarg.3
    call instance uint8 C0::H8(int8, uint64, int32)
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.0
    ldstr "small methods "
    call void Observe::Print(int64, string, string)
    .try {
      ldc.i8 0
      ldsfld class C0 Program::s6
      ldarg.s 9
      ldarg.1
      call instance object C0::V9(float64, int32)
      ldnull
      cgt.un
      conv.i8
      add
      ldc.i8 1000000007
      mul
      ldarg.0
      ldstr "C0::V9 "
      call void Observe::Print(int64, string, string)
      leave.s IL_0079
    } catch [mscorlib]System.Exception {
      ldarg.0
      ldstr "C0::V9 "
      call void Observe::Threw(object, string, string)
      leave.s IL_0079
    }
    .try {
    IL_0079:
      ldc.i8 0
      ldsfld class C0 Program::s6
      ldarg.2
      ldarg.3
      ldsfld class C0 Program::s6
      call instance float64 C0::V10(int32, int32, object)
      call int64 Observe::Fold(int64, float64)
      ldarg.0
      ldstr "C0::V10 "
      call void Observe::Print(int64, string, string)
      leave.s IL_00b2
    } catch [mscorlib]System.Exception {
      ldarg.0
      ldstr "C0::V10 "
      call void Observe::Threw(object, string, string)
      leave.s IL_00b2
    }
  IL_00b2:
    call int64 Observe::State()
    ldarg.0
    ldstr "state after small methods "
    call void Observe::Print(int64, string, string)
    ldc.i8 0
    ldsfld class C0 Program::s6
    ldarg.s 7
    ldsfld class C0 Program::s6
    ldarg.s 8
    ldarg.s 6
    ldarg.3
    conv.u2
    ldarg.s 4
    call instance object C0::M11(uint64, object, float64, int64, char, int32)
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.0
    ldstr "C0::M11 "
    call void Observe::Print(int64, string, string)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 10
    ldstr "input 0: "
    ldc.i4 -1655868366
    ldc.i4 -1594247930
    ldc.i4 1310076670
    ldc.i4 -1718502957
    ldc.i8 -382251524481610249
    ldc.i8 -6052018639954835631
    ldc.i8 -178247201617438378
    ldc.r8 -3068.0
    ldc.r8 0.9909729187562688
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 1: "
    ldc.i4 -1609406720
    ldc.i4 546464216
    ldc.i4.m1
    ldc.i4 1119828960
    ldc.i8 -3970913868351029683
    ldc.i8 -4163564425960189581
    ldc.i8 127
    ldc.r8 78.0
    ldc.r8 263.5
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 2: "
    ldc.i4 2035099370
    ldc.i4.2
    ldc.i4 -675017104
    ldc.i4.s 21
    ldc.i8 -6
    ldc.i8 3
    ldc.i8 -4564641395958780438
    ldc.r8 40.58
    ldc.r8 -0.125
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 3: "
    ldc.i4.7
    ldc.i4 1004579123
    ldc.i4 1845282354
    ldc.i4.s -2
    ldc.i8 226
    ldc.i8 -922929739955190112
    ldc.i8 9
    ldc.r8 49.0
    ldc.r8 (00 00 00 00 00 00 F8 FF) /* -nan */
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 4: "
    ldc.i4 242
    ldc.i4.5
    ldc.i4 -2147483647
    ldc.i4.m1
    ldc.i8 8
    ldc.i8 56
    ldc.i8 1
    ldc.r8 4.25
    ldc.r8 0.5
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ret
  }
}
