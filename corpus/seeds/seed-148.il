.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static int16 s0
  .field public static valuetype [mscorlib]System.Nullable`1<char> s1

  .method public hidebysig static void Setup(int32, int32, int64) noinlining {
    .locals init ([0] valuetype [mscorlib]System.Nullable`1<char>)
    ldarg 2
    conv.i4
    conv.i2
    stsfld int16 Program::s0
    ldloca 0
    initobj valuetype [mscorlib]System.Nullable`1<char>
    ldloc.s 0
    stsfld valuetype [mscorlib]System.Nullable`1<char> Program::s1
    ret
  }

  .method public hidebysig static valuetype [mscorlib]System.Nullable`1<char> M2(int64) noinlining {
    .locals init ([0] char, [1] int16, [2] int64,
        [3] valuetype [mscorlib]System.Nullable`1<char>, [4] int32, [5] uint64&, [6] uint64,
        [7] int32, [8] int64, [9] int32, [10] int32, [11] int32, [12] int32)
    ldarg.0
    conv.u4
    conv.u2
    stloc.0
    ldloc.0
    ldloc.0
    and
    conv.i2
    stloc.s 1
    ldloc.0
    conv.i8
    stloc 2
    ldsfld valuetype [mscorlib]System.Nullable`1<char> Program::s1
    stloc.s 3
    ldloc.0
    stloc.s 4
    ldloc.s 2
    stloc.s 6
    ldloca.s 6
    stloc.s 5
    ldloc.1
    stloc.s 7
    .try {
      ldloc 4
      conv.i8
      ldc.i8 9223372036854775807
      mul
      ldc.i8 16
      and
      ldc.i8 16
      beq IL_0112
      ldloc.s 7
      conv.i8
      ldc.i8 9
      div
      ldc.i8 9
      div
      ldc.i8 3
      and
      ldc.i4.s -2
      conv.i8
      add
      stloc 8
      ldloc.s 8
      ldc.i8 -1
      ble.un IL_010d
      ldloc.0
      stloc.s 9
      ldloc.s 9
      ldloc.0
      mul
      ldloc.s 7
      stloc.s 10
      ldloc.s 10
      add
      stloc.s 4
      ldloc.s 8
      ldc.i8 -1
      bge.un.s IL_010d
      ldloc.s 5
      ldobj uint64
      stloc.s 8
      ldloc.s 8
      ldc.i8 -1
      bge.un IL_010d
      ldloc.s 4
      conv.i8
      ldc.i8 -9223372036854775805
      and
      ldc.i4.2
      conv.i8
      sub
      ldc.i4.s 22
      shl
      ldc.i8 219
      sub
      ldc.i8 2
      ldloc.2
      ldc.i8 -9223372036854775805
      and
      ldc.i8 2
      sub
      ldc.i8 3
      and
      rem.un
      ldc.i8 6430526720878825269
      add
      add
      pop
    IL_010d:
      br IL_0118
    IL_0112:
      ldloc.3
      stsfld valuetype [mscorlib]System.Nullable`1<char> Program::s1
    IL_0118:
      leave.s IL_012b
    } catch [mscorlib]System.DivideByZeroException {
      call string Observe::Classify(object)
      pop
      ldloca.s 7
      dup
      ldind.i4
      ldloc.s 0
      conv.u4
      xor
      stind.i4
      leave.s IL_012b
    }
  IL_012b:
    ldloc.s 4
    ldc.i4 1921517
    or
    ldc.i4.s 30
    shr.un
    ldc.i4 4095
    add
    stloc 11
    ldtoken valuetype [mscorlib]System.Nullable`1<char>
    call class [mscorlib]System.Type [mscorlib]System.Type::GetTypeFromHandle(valuetype [mscorlib]System.RuntimeTypeHandle)
    ldtoken char
    call class [mscorlib]System.Type [mscorlib]System.Type::GetTypeFromHandle(valuetype [mscorlib]System.RuntimeTypeHandle)
    call bool [mscorlib]System.Type::op_Equality(class [mscorlib]System.Type, class [mscorlib]System.Type)
    ldc.i4.3
    and
    ldc.i4 4095
    add
    stloc.s 12
    ldloc.s 11
    ldloc 12
    bge.s IL_0199
    ldloc.s 4
    ldloc.s 7
    ldc.i4.0
    add
    ldloc.s 7
    bgt.s IL_0179
    ldloc.s 4
    br.s IL_017b
  IL_0179:
    ldloc.s 4
  IL_017b:
    ldloc.1
    ldc.i4.s 30
    shr.un
    ldc.i4.2
    cgt.un
    ldc.i4.s 1
    xor
    add
    sub
    stloc.s 4
    ldloc.s 11
    ldloc.s 12
    bge.s IL_0199
    ldsfld valuetype [mscorlib]System.Nullable`1<char> Program::s1
    stsfld valuetype [mscorlib]System.Nullable`1<char> Program::s1
  IL_0199:
    ldsfld int64 Observe::trace
    ldloc.2
    add
    ldc.i8 1000000007
    mul
    ldloc.s 3
    call int64 Observe::Fold(int64, valuetype [mscorlib]System.Nullable`1<char>)
    ldloc.s 4
    conv.i8
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldloc.s 3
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

  .method public hidebysig static string Classify(object) noinlining {
    ldarg.0
    isinst SubError
    brfalse.s IL_0018
    ldstr "threw SubError "
    ldc.i8 128
    br.s IL_006e
  IL_0018:
    ldarg.0
    isinst Error
    brfalse.s IL_0030
    ldstr "threw Error "
    ldc.i8 64
    br.s IL_006e
  IL_0030:
    ldarg.0
    isinst [mscorlib]System.DivideByZeroException
    brfalse.s IL_0048
    ldstr "threw DivideByZeroException "
    ldc.i8 1
    br.s IL_006e
  IL_0048:
    ldarg.0
    isinst [mscorlib]System.OverflowException
    brfalse.s IL_0060
    ldstr "threw OverflowException "
    ldc.i8 2
    br.s IL_006e
  IL_0060:
    ldstr "threw an unexpected exception "
    ldc.i8 511
  IL_006e:
    ldsfld int64 Observe::trace
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ret
  }

  .method public hidebysig static int64 Fold(int64, valuetype [mscorlib]System.Nullable`1<char>) noinlining {
    ldarg.0
    ldarga.s 1
    call instance bool valuetype [mscorlib]System.Nullable`1<char>::get_HasValue()
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    call instance !0 valuetype [mscorlib]System.Nullable`1<char>::GetValueOrDefault()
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
    ldsfld int16 Program::s0
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldsfld valuetype [mscorlib]System.Nullable`1<char> Program::s1
    call int64 Observe::Fold(int64, valuetype [mscorlib]System.Nullable`1<char>)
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
    ldarg.0
    ldstr "small methods "
    call void Observe::Print(int64, string, string)
    call int64 Observe::State()
    ldarg.0
    ldstr "state after small methods "
    call void Observe::Print(int64, string, string)
    ldc.i8 0
    ldarg.s 5
    call valuetype [mscorlib]System.Nullable`1<char> Program::M2(int64)
    call int64 Observe::Fold(int64, valuetype [mscorlib]System.Nullable`1<char>)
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
    ldstr "input 0: "
    ldc.i4 -1185568795
    ldc.i4 1383538155
    ldc.i4 6249576
    ldc.i4 -194478710
    ldc.i8 -5172187969891448765
    ldc.i8 7034522720362734588
    ldc.i8 2967430773275945359
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64)
    ldstr "input 1: "
    ldc.i4.4
    ldc.i4 -1067289722
    ldc.i4 1671751206
    ldc.i4 475903415
    ldc.i8 -160367564012501149
    ldc.i8 -4715771996742746612
    ldc.i8 -8904616353330275830
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64)
    ldstr "input 2: "
    ldc.i4 -2110423202
    ldc.i4 144163084
    ldc.i4 1113784551
    ldc.i4 1486534120
    ldc.i8 1843905170946912873
    ldc.i8 334495181303874
    ldc.i8 -32769
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64)
    ldstr "input 3: "
    ldc.i4 830584071
    ldc.i4 -2147483648
    ldc.i4 1007709547
    ldc.i4 58157180
    ldc.i8 6918975252910048912
    ldc.i8 8
    ldc.i8 7329251844023632811
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64)
    ldstr "input 4: "
    ldc.i4.m1
    ldc.i4 706939877
    ldc.i4 -44434898
    ldc.i4 -13812891
    ldc.i8 -4479491992275423120
    ldc.i8 65535
    ldc.i8 -52
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64)
    ret
  }
}
