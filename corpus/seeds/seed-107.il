.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static float32 s0

  .method public hidebysig static void Setup(int32, int32, int64, native int, float32) noinlining {
    ldarg.3
    ldc.i4.3
    conv.i
    and
    ldc.i4 1073741886
    conv.i
    add
    ldc.i8 9007199254740991
    conv.i
    and
    conv.r.un
    conv.r4
    stsfld float32 Program::s0
    ret
  }

  .method public hidebysig static void H1(native int, bool, native int, char) {
    ldarg.0
    ldarg.1
    conv.u
    ldarg.2
    mul
    ldc.i4.1
    conv.i
    ldarg.3
    ldc.i4.s 63
    and
    shl
    or
    add
    starg.s 0
    ldsfld int64 Observe::trace
    ldarg.0
    conv.i8
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ret
  }

  .method public hidebysig static int32 H2(native int, native int) {
    .locals init ([0] native int, [1] native int)
    ldarg.0
    ldarg.1
    ldarg.1
    stloc.0
    ldloc.0
    add
    ldarg.1
    ldarg.1
    stloc.1
    ldloc.1
    add
    sub
    add
    starg.s 0
    ldsfld int64 Observe::trace
    ldarg.0
    conv.i8
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldarg.1
    conv.i4
    ldc.i4 -1431655766
    shl
    ret
  }

  .method public hidebysig static void M3(native int, native int, int64, int16&) noinlining {
    .locals init ([0] int32, [1] int64, [2] int64, [3] char, [4] int32, [5] uint16)
    ldarg.0
    conv.i4
    ldc.i4.s -2
    div
    stloc.0
    ldarg.2
    stloc.2
    ldloc.2
    ldloc.0
    ldc.i4.s 63
    and
    shl
    ldloc.2
    ldloc.0
    neg
    ldc.i4.s 63
    and
    shr.un
    and
    ldarg.1
    conv.u8
    ldc.i8 6148914691236517205
    xor
    ldc.i4.1
    shr.un
    ldc.i8 4
    or
    rem
    stloc.1
    ldloc.0
    conv.u2
    stloc.3
    ldc.i4.0
    ldloc.3
    mul
    stloc.s 4
    ldloc.3
    ldc.i4 210
    sub
    ldc.i4 2147483647
    div.un
    stloc.s 5
    ldloc.s 5
    ldarg.2
    ldloc.0
    shl
    conv.u2
    add
    conv.u2
    stloc.s 5
    ldloc.s 5
    ldloc.1
    conv.u4
    ldc.i4.2
    shr.un
    conv.r4
    conv.u4
    ldloc.0
    ldc.i4.2
    mul
    ldc.i4.7
    and
    shl
    xor
    stloc.s 5
    ldloc.s 4
    ldc.i4.s 10
    sub
    ldc.i4.0
    conv.i
    ldftn int32 Program::H2(native int, native int)
    calli int32(native int, native int)
    ldloc.s 5
    add
    stloc.s 5
    .try {
      .try {
        .try {
          ldstr bytearray (E9 00 AC 20 E5 FF 78 00 00 01)
          callvirt instance int32 [mscorlib]System.String::get_Length()
          conv.i
          ldstr bytearray (E9 00 AC 20 E5 FF 78 00 00 01)
          callvirt instance int32 [mscorlib]System.String::get_Length()
          conv.i
          add
          ldstr bytearray (E9 00 AC 20 E5 FF 78 00 00 01)
          callvirt instance int32 [mscorlib]System.String::get_Length()
          conv.i
          add
          conv.i8
          call void Observe::Trace(int64)
          leave.s IL_00b4
        } catch [mscorlib]System.IndexOutOfRangeException {
          call string Observe::Classify(object)
          pop
          ldloc.1
          ldloc.s 5
          conv.i8
          ldloc.1
          mul
          xor
          stloc.1
          leave.s IL_00b4
        }
      IL_00b4:
        ldloc.1
        conv.i4
        neg
        ldc.i4.s 59
        sub
        ldloc.0
        ldc.i4.3
        and
        ldc.i4.s -2
        add
        conv.r4
        ldc.r4 0.5
        mul
        ldc.r4 -32768.0
        add
        conv.ovf.i2
        ldc.i4.s 12
        sub
        call int32 Program::H2(native int, native int)
        ldloc.0
        xor
        stloc.0
        leave.s IL_00f5
      } fault {
        ldloc.0
        ldc.i4.0
        bne.un.s IL_00e2
        ldloc.0
        br.s IL_00e4
      IL_00e2:
        ldloc.0
        neg
      IL_00e4:
        ldc.i4.s 85
        sub
        ldarg.0
        ldc.i4.0
        shr.un
        call int32 Program::H2(native int, native int)
        conv.i
        ldarg.1
        sub
        starg.s 1
        endfinally
      }
    IL_00f5:
      leave.s IL_010e
    } catch [mscorlib]System.OverflowException {
      call string Observe::Classify(object)
      pop
      ldloc.1
      ldarg.1
      conv.i8
      ldc.i8 -17
      div
      add
      stloc.1
      leave.s IL_010e
    }
  IL_010e:
    ldsfld int64 Observe::trace
    ldarg.1
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.2
    add
    ldc.i8 1000000007
    mul
    ldloc.0
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldloc.1
    add
    ldc.i8 1000000007
    mul
    ldloc.3
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldloc.s 5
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

  .method public hidebysig static int64 State() noinlining {
    ldc.i8 0
    ldsfld float32 Program::s0
    conv.r8
    call int64 Observe::Fold(int64, float64)
    ret
  }
}

.class public abstract sealed Driver extends [mscorlib]System.Object {
  .method public hidebysig static void Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32) noinlining {
    .locals init ([0] int16)
    ldc.i8 0
    ldarg.1
    ldarg.2
    ldarg.s 7
    ldarg.s 5
    conv.i
    ldarg.s 8
    call void Program::Setup(int32, int32, int64, native int, float32)
    ldarg.s 7
    conv.i
    ldarg.3
    ldc.i4.1
    and
    ldarg.s 6
    conv.i
    ldarg.1
    conv.u2
    call void Program::H1(native int, bool, native int, char)
    ldarg.s 5
    conv.i
    ldarg.s 6
    conv.i
    call int32 Program::H2(native int, native int)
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
    ldc.i8 0
    ldarg.s 7
    conv.i
    ldarg.s 5
    conv.i
    ldarg.s 6
    ldarg.3
    conv.i2
    stloc.0
    ldloca.s 0
    call void Program::M3(native int, native int, int64, int16&)
    ldloc.0
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.0
    ldstr "M3 "
    call void Observe::Print(int64, string, string)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 10
    ldstr "input 0: "
    ldc.i4 750700733
    ldc.i4 707769922
    ldc.i4 1781630931
    ldc.i4 529478786
    ldc.i8 -6881839849592477753
    ldc.i8 -7089295098675986302
    ldc.i8 -5152450088413964884
    ldc.r4 -0.003009027
    ldc.r4 201.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 1: "
    ldc.i4 846235914
    ldc.i4 1414747789
    ldc.i4 136810074
    ldc.i4 -836177156
    ldc.i8 6215220944040193539
    ldc.i8 3593255358029287114
    ldc.i8 -8896642283830109691
    ldc.r4 791.5
    ldc.r4 1.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 2: "
    ldc.i4 -1034938274
    ldc.i4 -459277898
    ldc.i4 1582250171
    ldc.i4 -1945616224
    ldc.i8 -89
    ldc.i8 -9187201950435737472
    ldc.i8 -4938466895646333531
    ldc.r4 8.0
    ldc.r4 (00 00 00 80) /* -0 */
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 3: "
    ldc.i4 200
    ldc.i4.1
    ldc.i4 -2147483648
    ldc.i4 -1431655766
    ldc.i8 1152921504606846976
    ldc.i8 782281589010688062
    ldc.i8 -96
    ldc.r4 12.5
    ldc.r4 -9.223372e+18
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 4: "
    ldc.i4 -2147483647
    ldc.i4 16777216
    ldc.i4 -1431655766
    ldc.i4.6
    ldc.i8 64676940090588914
    ldc.i8 6
    ldc.i8 3
    ldc.r4 0.5
    ldc.r4 -0.013039118
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ret
  }
}
