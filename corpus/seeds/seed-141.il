.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static uint32 s4
  .field public static class C1 s5
  .field public static class I0 s6

  .method public hidebysig static void Setup(int32, int32, float32, float64) noinlining {
    ldarg.0
    ldc.i4.s -17
    div
    stsfld uint32 Program::s4
    ldarg.1
    ldc.i4.m1
    newobj instance void C1::.ctor(int32, int32)
    stsfld class C1 Program::s5
    ldarg.0
    ldarg.1
    newobj instance void C1::.ctor(int32, int32)
    stsfld class I0 Program::s6
    ret
  }

  .method public hidebysig static vararg int32 H7(int32, uint8, int32) noinlining {
    .locals init ([0] valuetype [mscorlib]System.ArgIterator, [1] int32, [2] typedref,
        [3] float32)
    ldloca.s 0
    arglist
    call instance void valuetype [mscorlib]System.ArgIterator::.ctor(valuetype [mscorlib]System.RuntimeArgumentHandle)
  IL_0009:
    ldloca.s 0
    call instance int32 valuetype [mscorlib]System.ArgIterator::GetRemainingCount()
    brfalse IL_005e
    ldloca.s 0
    call instance typedref valuetype [mscorlib]System.ArgIterator::GetNextArg()
    stloc.2
    ldloc.2
    refanytype
    call class [mscorlib]System.Type [mscorlib]System.Type::GetTypeFromHandle(valuetype [mscorlib]System.RuntimeTypeHandle)
    ldtoken int32
    call class [mscorlib]System.Type [mscorlib]System.Type::GetTypeFromHandle(valuetype [mscorlib]System.RuntimeTypeHandle)
    bne.un.s IL_003c
    ldloc.2
    refanyval int32
    ldind.i4
    ldarg.2
    xor
    starg.s 2
  IL_003c:
    ldloc.s 2
    refanytype
    call class [mscorlib]System.Type [mscorlib]System.Type::GetTypeFromHandle(valuetype [mscorlib]System.RuntimeTypeHandle)
    ldtoken int32
    call class [mscorlib]System.Type [mscorlib]System.Type::GetTypeFromHandle(valuetype [mscorlib]System.RuntimeTypeHandle)
    bne.un.s IL_005c
    ldloc.2
    refanyval int32
    ldind.i4
    ldarg.2
    sub
    starg.s 2
  IL_005c:
    br.s IL_0009
  IL_005e:
    ldarg.1
    ldc.i4 1023
    and
    ldc.i4 -512
    add
    conv.r8
    ldc.r8 0.1
    mul
    stloc.s 3
    ldsfld int64 Observe::trace
    ldarg.s 0
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.2
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldloc.1
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldloc 3
    conv.r8
    call int64 Observe::Fold(int64, float64)
    stsfld int64 Observe::trace
    ldarg.2
    ldc.i4.1
    div
    ret
  }

  .method public hidebysig static int8 M10(int32, char, int32, float32) noinlining {
    ldsfld class C1 Program::s5
    stsfld class C1 Program::s5
    ldc.r8 (00 00 00 00 00 00 00 80) /* -0 */
    ldarg.0
    ldc.i4.3
    and
    ldc.i4.s -2
    add
    conv.r8
    ldc.r8 1.0
    mul
    add
    call void Observe::Trace(float64)
    ldarg.0
    neg
    stsfld uint32 Program::s4
    ldsfld int64 Observe::trace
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
    conv.r8
    call int64 Observe::Fold(int64, float64)
    stsfld int64 Observe::trace
    ldarg.0
    ldarg.1
    and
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
  .method public hidebysig newslot abstract virtual instance void V8(int32&, int32, int8, int32) {}
}

.class public C1 extends [mscorlib]System.Object
    implements I0 {
  .field public float64 f2
  .field public float32 f3

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, int32) {
    ldarg 0
    call instance void [mscorlib]System.Object::.ctor()
    ldarg 0
    ldarg.2
    ldc.i4 32767
    and
    ldc.i4 -16384
    add
    conv.r8
    ldc.r8 1.3
    mul
    ldarg.1
    ldc.i4.s 31
    and
    ldc.i4.s -16
    add
    conv.r8
    ldc.r8 0.1
    mul
    sub
    stfld float64 C1::f2
    ldarg.0
    ldarg.1
    ldc.i4 32767
    and
    ldc.i4 -16384
    add
    conv.r4
    stfld float32 C1::f3
    ret
  }

  .method public hidebysig newslot virtual final instance void V8(int32&, int32, int8, int32) {
    .locals init ([0] int16, [1] typedref)
    ldarg 2
    conv.i2
    stloc.s 0
    ldloca.s 0
    mkrefany int16
    stloc 1
    ldloc 1
    refanytype
    call class [mscorlib]System.Type [mscorlib]System.Type::GetTypeFromHandle(valuetype [mscorlib]System.RuntimeTypeHandle)
    ldtoken object
    call class [mscorlib]System.Type [mscorlib]System.Type::GetTypeFromHandle(valuetype [mscorlib]System.RuntimeTypeHandle)
    ceq
    ldarg 4
    sub
    starg.s 4
    ldloc.s 1
    refanyval int16
    ldarg 4
    ldc.i4 127
    and
    ldc.i4 -64
    add
    conv.r4
    ldc.r4 0.5
    mul
    conv.ovf.i1.un
    conv.i2
    stobj int16
    ldsfld int64 Observe::trace
    ldarg 3
    conv.i8
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ret
  }

  .method public hidebysig newslot virtual instance float32 V9(int8, int32) {
    ldarg.0
    ldfld float64 C1::f2
    conv.r4
    ldc.r4 3.3333333
    add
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

  .method public hidebysig static void Trace(float64) noinlining {
    ldsfld int64 Observe::trace
    ldarg.0
    call int64 Observe::Fold(int64, float64)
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

  .method public hidebysig static int64 Fold(int64, class C1) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_001b
    ldarg.1
    ldfld float64 C1::f2
    call int64 Observe::Fold(int64, float64)
    ldarg.1
    ldfld float32 C1::f3
    conv.r8
    call int64 Observe::Fold(int64, float64)
  IL_001b:
    ret
  }

  .method public hidebysig static int64 State() noinlining {
    ldc.i8 0
    ldsfld uint32 Program::s4
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldsfld class C1 Program::s5
    call int64 Observe::Fold(int64, class C1)
    ldsfld class I0 Program::s6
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
  .method public hidebysig static void Run0(string, int32, int32, int32, int32, float32, float32, float64, float64) noinlining {
    .locals init ([0] int32)
    ldc.i8 0
    ldarg.1
    ldarg.2
    ldarg.s 5
    ldarg.s 8
    call void Program::Setup(int32, int32, float32, float64)
    ldarg.1
    ldarg.2
    conv.u1
    ldarg.3
    call vararg int32 Program::H7(int32, uint8, int32)
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldsfld class C1 Program::s5
    ldarg.s 4
    stloc.0
    ldloca.s 0
    ldarg.1
    ldarg.2
    conv.i1
    ldarg.3
    call instance void C1::V8(int32&, int32, int8, int32)
    ldloc.0
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldsfld class C1 Program::s5
    ldarg.s 4
    conv.i1
    ldarg.1
    call instance float32 C1::V9(int8, int32)
    conv.r8
    call int64 Observe::Fold(int64, float64)
    ldarg.0
    ldstr "small methods "
    call void Observe::Print(int64, string, string)
    call int64 Observe::State()
    ldarg.0
    ldstr "state after small methods "
    call void Observe::Print(int64, string, string)
    ldarg.2
    ldarg.3
    conv.u2
    ldarg.s 4
    ldarg.s 5
    call int8 Program::M10(int32, char, int32, float32)
    conv.i8
    ldarg.0
    ldstr "M10 "
    call void Observe::Print(int64, string, string)
    call int64 Observe::State()
    ldarg.0
    ldstr "state after M10 "
    call void Observe::Print(int64, string, string)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 9
    ldstr "input 0: "
    ldc.i4 -1620485214
    ldc.i4 1854639185
    ldc.i4 1084336833
    ldc.i4 -858479110
    ldc.r4 5.0
    ldc.r4 0.5
    ldc.r8 8.7
    ldc.r8 -0.01805416248746239
    call void Driver::Run0(string, int32, int32, int32, int32, float32, float32, float64, float64)
    ldstr "input 1: "
    ldc.i4 -2039315705
    ldc.i4 32769
    ldc.i4 -1439634229
    ldc.i4 -965595375
    ldc.r4 -0.21
    ldc.r4 9007198700000000.0
    ldc.r8 29.666666666666668
    ldc.r8 16777215.999999998
    call void Driver::Run0(string, int32, int32, int32, int32, float32, float32, float64, float64)
    ldstr "input 2: "
    ldc.i4 2047
    ldc.i4.8
    ldc.i4 4095
    ldc.i4.3
    ldc.r4 -0.75
    ldc.r4 17.0
    ldc.r8 -133.9
    ldc.r8 -1.189568706118355
    call void Driver::Run0(string, int32, int32, int32, int32, float32, float32, float64, float64)
    ldstr "input 3: "
    ldc.i4 -1634861505
    ldc.i4 -352081465
    ldc.i4 -943880675
    ldc.i4 -1432030840
    ldc.r4 -46.0
    ldc.r4 0.75
    ldc.r8 2.0
    ldc.r8 9.223372036854776e+18
    call void Driver::Run0(string, int32, int32, int32, int32, float32, float32, float64, float64)
    ldstr "input 4: "
    ldc.i4 178
    ldc.i4 -134217728
    ldc.i4 2048
    ldc.i4.1
    ldc.r4 -130.25
    ldc.r4 4160.0
    ldc.r8 0.006018054162487462
    ldc.r8 122.0
    call void Driver::Run0(string, int32, int32, int32, int32, float32, float32, float64, float64)
    ret
  }
}
