.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static valuetype S1 s5
  .field public static class C2 s6
  .field public static uint64[] s7

  .method public hidebysig static void Setup(int32, int32, int64, native int, float64) noinlining {
    ldc.i4.s 9
    ldarg.2
    newobj instance void S1::.ctor(int32, int64)
    stsfld valuetype S1 Program::s5
    ldarg.0
    newobj instance void C2::.ctor(int32)
    stsfld class C2 Program::s6
    ldc.i4.7
    newarr uint64
    dup
    ldc.i4.0
    ldarg.2
    stelem.i8
    dup
    ldc.i4.1
    ldarg.0
    conv.i8
    stelem.i8
    dup
    ldc.i4.2
    ldarg.2
    stelem.i8
    dup
    ldc.i4.3
    ldarg.1
    conv.i8
    stelem.i8
    stsfld uint64[] Program::s7
    ldsfld class C2 Program::s6
    ldsfld class C2 Program::s6
    stfld class C2 C2::f4
    ret
  }

  .method public hidebysig static native int H8(int32, int32) {
    ldarg.0
    ldc.i4.3
    and
    brfalse.s IL_0011
    ldarg.0
    ldc.i4.3
    and
    ldc.i4.1
    sub
    ldarg.1
    call native int Program::H8(int32, int32)
    ret
  IL_0011:
    ldarg.0
    conv.u
    neg
    ldarg.0
    conv.i
    add
    ret
  }

  .method public hidebysig static native int M11(int32, int32) noinlining {
    ldarg.0
    conv.i
    ldc.i8 1152921504606846975
    conv.i
    and
    ldarg.1
    conv.u
    ldc.i4.s 15
    conv.i
    and
    mul.ovf.un
    ldarg.0
    conv.u
    conv.u1
    conv.u
    ldc.i4.2
    conv.i
    or
    rem.un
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

.class public interface abstract I0 {
  .method public hidebysig newslot virtual instance int32 V9(int32, valuetype S1) {
    ldsfld class C2 Program::s6
    ldfld uint8 C2::f3
    ret
  }
}

.class public sequential sealed S1 extends [mscorlib]System.ValueType
    implements I0 {
  .size 1

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, int64) {
    ldarg.0
    initobj S1
    ret
  }

  .method public hidebysig newslot virtual instance int32 V9(int32, valuetype S1) aggressiveinlining {
    ldc.r8 -0.00802407221664995
    ldarg.1
    conv.i8
    ldc.i8 15
    and
    ldc.i8 -8
    add
    conv.r8
    ldc.r8 1.9
    mul
    add
    dup
    ldc.r8 -32768.0
    blt.un.s IL_0043
    dup
    ldc.r8 32768.0
    blt.s IL_004d
  IL_0043:
    pop
    ldc.r8 8.25
  IL_004d:
    conv.i2
    ret
  }
}

.class public sealed C2 extends [mscorlib]System.Object
    implements I0 {
  .field public uint8 f3
  .field public class C2 f4

  .method public hidebysig specialname rtspecialname instance void .ctor(int32) {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ldarg.0
    ldarg.1
    ldarg.1
    conv.u2
    ldc.i4.4
    or
    not
    div.un
    conv.u1
    stfld uint8 C2::f3
    ret
  }

  .method public hidebysig newslot virtual instance int32 V10(native int, class C2) {
    .locals init ([0] native int, [1] int64, [2] native int, [3] valuetype S1)
    ldsfld int64 Observe::trace
    ldarg.2
    call int64 Observe::Fold(int64, class C2)
    stsfld int64 Observe::trace
    ldarg.0
    starg.s 2
    ldloc.0
    ldloc.0
    ldc.i4.s 41
    conv.i
    div.un
    xor
    stloc.0
    ldsfld uint64[] Program::s7
    ldloc.0
    conv.i4
    conv.i
    ldc.i4.3
    conv.i
    and
    ldelema uint64
    dup
    ldind.i8
    ldsfld uint64[] Program::s7
    dup
    ldlen
    ldc.i4.2
    conv.i
    sub
    ldelem uint64
    stloc.1
    ldloc.1
    ldc.i4.1
    conv.i8
    clt.un
    conv.u8
    add
    stind.i8
    .try {
      ldloc.0
      ldloc.0
      not
      ldloc.0
      ldarg.1
      stloc.2
      ldloc.2
      sub.ovf
      neg
      and
      add
      stloc.0
      ldsflda valuetype S1 Program::s5
      ldsfld valuetype S1 Program::s5
      stloc.3
      ldloca.s 3
      sizeof S1
      unaligned. 1
      cpblk
      ldloc.0
      ldarg.1
      conv.u4
      ldc.i4.5
      rem.un
      switch (IL_0086, IL_0089, IL_0086, IL_0089)
      ldarg.1
      br.s IL_008a
    IL_0086:
      ldarg.1
      br.s IL_008a
    IL_0089:
      ldloc.0
    IL_008a:
      add
      stloc.0
      leave.s IL_00c0
    } catch [mscorlib]System.OverflowException {
      call string Observe::Classify(object)
      pop
      ldsfld class C2 Program::s6
      ldloc.0
      conv.i4
      ldc.i4 255
      and
      conv.i1
      ldloc.0
      ldc.i4.2
      conv.i
      and
      brtrue.s IL_00af
      ldsfld valuetype S1 Program::s5
      br.s IL_00b4
    IL_00af:
      ldsfld valuetype S1 Program::s5
    IL_00b4:
      callvirt instance int32 I0::V9(int32, valuetype S1)
      conv.i
      ldarg.1
      add
      starg.s 1
      leave.s IL_00c0
    }
  IL_00c0:
    ldsfld int64 Observe::trace
    ldarg.1
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.2
    call int64 Observe::Fold(int64, class C2)
    stsfld int64 Observe::trace
    ldloc.0
    conv.i4
    ret
  }
}

.class public abstract sealed Observe extends [mscorlib]System.Object {
  .field public static int64 trace

  .method public hidebysig static int64 Fold(int64, class C2) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_002b
    ldarg.1
    ldfld uint8 C2::f3
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld class C2 C2::f4
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_002b:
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

  .method public hidebysig static int64 Fold(int64, valuetype S1) noinlining {
    ldarg.0
    ret
  }

  .method public hidebysig static int64 Fold(int64, uint64[]) noinlining {
    .locals init ([0] int32)
    ldarg.0
    ldarg.1
    brfalse.s IL_0020
  IL_0004:
    ldarg.1
    ldloc.0
    ldelem uint64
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
  IL_0020:
    ret
  }

  .method public hidebysig static int64 State() noinlining {
    ldc.i8 0
    ldsfld valuetype S1 Program::s5
    call int64 Observe::Fold(int64, valuetype S1)
    ldsfld class C2 Program::s6
    call int64 Observe::Fold(int64, class C2)
    ldsfld uint64[] Program::s7
    call int64 Observe::Fold(int64, uint64[])
    ret
  }
}

.class public abstract sealed Driver extends [mscorlib]System.Object {
  .method public hidebysig static void Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64) noinlining {
    ldc.i8 0
    ldarg.1
    ldarg.2
    ldarg.s 7
    ldarg.s 5
    conv.i
    ldarg.s 8
    call void Program::Setup(int32, int32, int64, native int, float64)
    ldarg.2
    ldarg.3
    call native int Program::H8(int32, int32)
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldsfld class C2 Program::s6
    ldarg.s 4
    ldsfld valuetype S1 Program::s5
    call instance int32 I0::V9(int32, valuetype S1)
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldsflda valuetype S1 Program::s5
    ldarg.1
    ldsfld valuetype S1 Program::s5
    call instance int32 S1::V9(int32, valuetype S1)
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldsfld class C2 Program::s6
    ldarg.s 5
    conv.i
    ldsfld class C2 Program::s6
    call instance int32 C2::V10(native int, class C2)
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
    ldarg.3
    ldarg.s 4
    call native int Program::M11(int32, int32)
    conv.i8
    ldarg.0
    ldstr "M11 "
    call void Observe::Print(int64, string, string)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 10
    ldstr "input 0: "
    ldc.i4 1198699345
    ldc.i4 784710467
    ldc.i4 -152696607
    ldc.i4 -1493557135
    ldc.i8 -6209502218170949312
    ldc.i8 4572776547407270767
    ldc.i8 -617307522339651628
    ldc.r8 24.0
    ldc.r8 0.004012036108324975
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 1: "
    ldc.i4 2139062143
    ldc.i4 -1600842731
    ldc.i4.s 9
    ldc.i4 -544688200
    ldc.i8 -8314926161377001408
    ldc.i8 -7684908162342246105
    ldc.i8 5054236390534237760
    ldc.r8 -10.666666666666666
    ldc.r8 6.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 2: "
    ldc.i4 1122979233
    ldc.i4 -65190101
    ldc.i4 11441539
    ldc.i4 1242746761
    ldc.i8 3484802901211586506
    ldc.i8 -6119162071997516252
    ldc.i8 -8675407617673829268
    ldc.r8 0.85
    ldc.r8 -1078.6666666666667
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 3: "
    ldc.i4 -2119033083
    ldc.i4.4
    ldc.i4 -2147483648
    ldc.i4 -1845297872
    ldc.i8 -681708114003647864
    ldc.i8 219
    ldc.i8 64
    ldc.r8 0.5
    ldc.r8 1155.3333333333333
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 4: "
    ldc.i4 -2147483648
    ldc.i4 -994718463
    ldc.i4 138030
    ldc.i4.3
    ldc.i8 247
    ldc.i8 -1
    ldc.i8 -83
    ldc.r8 -2147483649.0
    ldc.r8 -9007199254740992.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ret
  }
}
