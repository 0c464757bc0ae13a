.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static float32 s0

  .method public hidebysig static void Setup(int32, int32, native int, float32) noinlining {
    ldarg.3
    stsfld float32 Program::s0
    ret
  }

  .method public hidebysig static vararg uint32 H1(int32, uint32, native uint, float32, int32, float32, uint32, int32, int32, float32, native int, native int, int32, native uint) aggressiveinlining {
    .locals init ([0] valuetype [mscorlib]System.ArgIterator, [1] int32, [2] typedref)
    ldloca 0
    arglist
    call instance void valuetype [mscorlib]System.ArgIterator::.ctor(valuetype [mscorlib]System.RuntimeArgumentHandle)
  IL_000b:
    ldloca.s 0
    call instance int32 valuetype [mscorlib]System.ArgIterator::GetRemainingCount()
    brfalse IL_0071
    ldloca 0
    call instance typedref valuetype [mscorlib]System.ArgIterator::GetNextArg()
    stloc.2
    ldloc 2
    refanytype
    call class [mscorlib]System.Type [mscorlib]System.Type::GetTypeFromHandle(valuetype [mscorlib]System.RuntimeTypeHandle)
    ldtoken int32
    call class [mscorlib]System.Type [mscorlib]System.Type::GetTypeFromHandle(valuetype [mscorlib]System.RuntimeTypeHandle)
    bne.un.s IL_0045
    ldloc.2
    refanyval int32
    ldind.i4
    conv.u
    ldarg.s 13
    add
    starg.s 13
  IL_0045:
    ldloc 2
    refanytype
    call class [mscorlib]System.Type [mscorlib]System.Type::GetTypeFromHandle(valuetype [mscorlib]System.RuntimeTypeHandle)
    ldtoken int32
    call class [mscorlib]System.Type [mscorlib]System.Type::GetTypeFromHandle(valuetype [mscorlib]System.RuntimeTypeHandle)
    bne.un IL_006f
    ldloc 2
    refanyval int32
    ldind.i4
    conv.u
    ldarg.s 10
    add
    starg.s 10
  IL_006f:
    br.s IL_000b
  IL_0071:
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
    ldarg 2
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.3
    conv.r8
    call int64 Observe::Fold(int64, float64)
    ldarg.s 4
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.s 5
    conv.r8
    call int64 Observe::Fold(int64, float64)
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
    ldarg.s 8
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.s 9
    conv.r8
    call int64 Observe::Fold(int64, float64)
    ldarg.s 10
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.s 11
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg 12
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.s 13
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldloc 1
    conv.i8
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldarg.s 6
    conv.i4
    ret
  }

  .method public hidebysig static int32 M2(float32, int32, int32, int32) noinlining {
    .maxstack 17
    .locals init ([0] uint32, [1] float32, [2] int32, [3] int32, [4] float32)
    ldarg.3
    stloc.0
    ldarg.0
    stloc.1
    ldarg.3
    ldloc.0
    conv.i
    conv.i4
    xor
    starg.s 3
    ldarg.2
    ldarg.1
    ldarg.1
    ldarg.2
    conv.i
    ldc.r4 95.5
    ldarg 3
    ldloc.1
    ldarg.1
    ldarg.2
    ldarg.1
    ldloc.1
    ldarg.2
    conv.u
    ldc.i8 5059577699738912390
    conv.i
    ldarg 1
    ldarg.1
    conv.i
    ldloc.1
    ldloc.0
    conv.i
    call vararg uint32 Program::H1(int32, uint32, native uint, float32, int32, float32, uint32, int32, int32, float32, native int, native int, int32, native uint, ..., float32, native int)
    add
    starg.s 2
    ldloc.1
    ldarg.0
    blt.s IL_0089
    ldc.i4 4
    ldloc.0
    neg
    ldarg.2
    add
    ldc.i4.1
    and
    ldc.i4.2
    mul
    sub
    stloc.2
    ldc.i4.0
    stloc 3
    br.s IL_0080
  IL_0055:
    ldarg.s 1
    ldc.i4.s 9
    ldc.i4 210
    conv.i
    ldarg.0
    ldloc.3
    ldloc.1
    ldloc.0
    ldloc.3
    ldarg.1
    ldloc.1
    ldloc.0
    conv.i
    ldarg.s 1
    conv.u
    ldarg.s 2
    ldloc.0
    conv.u
    call vararg uint32 Program::H1(int32, uint32, native uint, float32, int32, float32, uint32, int32, int32, float32, native int, native int, int32, native uint)
    ldarg.1
    add
    starg.s 1
    ldloc.3
    ldc.i4 2
    add
    stloc.3
  IL_0080:
    ldloc.3
    ldloc.2
    blt.un.s IL_0055
    br IL_0111
    .try {
    IL_0089:
      ldarg.s 1
      conv.u
      ldc.i8 -9223372036854775805
      conv.i
      and
      ldc.i4.2
      conv.i
      sub
      ldc.i4.1
      conv.i
      and
      ldc.i8 -9223372036854775808
      conv.i
      and
      conv.i8
      call void Observe::Trace(int64)
      ldloc.1
      dup
      ldc.r4 -32768.0
      blt.un.s IL_00bf
      dup
      ldc.r4 32768.0
      blt.s IL_00c5
    IL_00bf:
      pop
      ldc.r4 96.0
    IL_00c5:
      ckfinite
      stsfld float32 Program::s0
      ldloc.1
      ldarg.0
      add
      stloc.1
      ldarg.1
      conv.u
      ldarg.3
      conv.i
      bge.un.s IL_00d9
      ldarg.1
      conv.u
      br.s IL_00db
    IL_00d9:
      ldarg.3
      conv.i
    IL_00db:
      ldc.i4.s 12
      conv.i
      and
      ldc.i4.4
      conv.i
      bne.un.s IL_00e9
      newobj instance void SubError::.ctor()
      throw
    IL_00e9:
      ldarg.0
      ldloc.1
      stloc.s 4
      ldloc.s 4
      ldloc.s 4
      sub
      ldloc.s 4
      add
      add
      starg.s 0
      leave.s IL_0111
    } catch SubError {
      call string Observe::Classify(object)
      pop
      ldarg.1
      ldarg.2
      or
      ldc.i4.s 48
      and
      ldc.i4.s 32
      bne.un.s IL_010c
      leave.s IL_0111
    IL_010c:
      leave IL_0111
    }
  IL_0111:
    ldsfld int64 Observe::trace
    ldarg.s 0
    conv.r8
    call int64 Observe::Fold(int64, float64)
    ldarg.1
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
    stsfld int64 Observe::trace
    ldtoken native uint
    call class [mscorlib]System.Type [mscorlib]System.Type::GetTypeFromHandle(valuetype [mscorlib]System.RuntimeTypeHandle)
    ldtoken native uint
    call class [mscorlib]System.Type [mscorlib]System.Type::GetTypeFromHandle(valuetype [mscorlib]System.RuntimeTypeHandle)
    ceq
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
    br IL_00a1
  IL_001b:
    ldarg.0
    isinst Error
    brfalse.s IL_0033
    ldstr "threw Error "
    ldc.i8 64
    br.s IL_00a1
  IL_0033:
    ldarg.0
    isinst [mscorlib]System.NullReferenceException
    brfalse.s IL_004b
    ldstr "threw NullReferenceException "
    ldc.i8 4
    br.s IL_00a1
  IL_004b:
    ldarg.0
    isinst [mscorlib]System.IndexOutOfRangeException
    brfalse.s IL_0063
    ldstr "threw IndexOutOfRangeException "
    ldc.i8 8
    br.s IL_00a1
  IL_0063:
    ldarg.0
    isinst [mscorlib]System.InvalidCastException
    brfalse.s IL_007b
    ldstr "threw InvalidCastException "
    ldc.i8 16
    br.s IL_00a1
  IL_007b:
    ldarg.0
    isinst [mscorlib]System.ArrayTypeMismatchException
    brfalse.s IL_0093
    ldstr "threw ArrayTypeMismatchException "
    ldc.i8 32
    br.s IL_00a1
  IL_0093:
    ldstr "threw an unexpected exception "
    ldc.i8 511
  IL_00a1:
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
    .maxstack 15
    ldc.i8 0
    ldarg.1
    ldarg.2
    ldarg.s 7
    conv.i
    ldarg.s 9
    call void Program::Setup(int32, int32, native int, float32)
    ldarg.1
    ldarg.2
    ldarg.s 5
    conv.u
    ldarg.s 9
    ldarg.1
    ldarg.s 9
    ldarg.3
    ldarg.s 4
    ldarg.1
    ldarg.s 9
    ldarg.s 7
    conv.i
    ldarg.s 5
    conv.i
    ldarg.1
    ldarg.s 7
    conv.u
    call vararg uint32 Program::H1(int32, uint32, native uint, float32, int32, float32, uint32, int32, int32, float32, native int, native int, int32, native uint)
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
    ldarg.s 8
    ldarg.s 4
    ldarg.1
    ldarg.2
    call int32 Program::M2(float32, int32, int32, int32)
    conv.i8
    ldarg.0
    ldstr "M2 "
    call void Observe::Print(int64, string, string)
    call int64 Observe::State()
    ldarg.0
    ldstr "state after M2 "
    call void Observe::Print(int64, string, string)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 10
    ldstr "input 0: "
    ldc.i4 -1369981713
    ldc.i4 -1570492162
    ldc.i4 1847257389
    ldc.i4 144053861
    ldc.i8 8294705968093771682
    ldc.i8 -1447183573236047238
    ldc.i8 -8876929217896633149
    ldc.r4 0.7412237
    ldc.r4 6.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 1: "
    ldc.i4 -1618339202
    ldc.i4 1202049493
    ldc.i4 776852521
    ldc.i4 437685407
    ldc.i8 4494216184223818041
    ldc.i8 -1098845
    ldc.i8 3776598068274930385
    ldc.r4 5.9
    ldc.r4 -1.6900702
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 2: "
    ldc.i4 -79075466
    ldc.i4 -643850810
    ldc.i4 2053588806
    ldc.i4 -262144
    ldc.i8 4140
    ldc.i8 -524287
    ldc.i8 -7890751542427485179
    ldc.r4 0.59
    ldc.r4 32.44
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 3: "
    ldc.i4 -2147483648
    ldc.i4 32767
    ldc.i4 1431655765
    ldc.i4.7
    ldc.i8 274877906944
    ldc.i8 4393981476064850371
    ldc.i8 9
    ldc.r4 -9.223372e+18
    ldc.r4 -1500.5
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ldstr "input 4: "
    ldc.i4.s 31
    ldc.i4 -1026439899
    ldc.i4 1048576
    ldc.i4 -2139062144
    ldc.i8 32767
    ldc.i8 8409830838705309262
    ldc.i8 92
    ldc.r4 9007198700000000.0
    ldc.r4 4503600000000000.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32)
    ret
  }
}
