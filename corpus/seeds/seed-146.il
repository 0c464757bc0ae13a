.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static class C1 s4
  .field public static class C1 s5

  .method public hidebysig static void Setup(int32, int32, native int, float32, float64) noinlining {
    ldarg.0
    ldarg.1
    ldc.r4 -897.0
    newobj instance void C1::.ctor(int32, int32, float32)
    stsfld class C1 Program::s4
    ldarg.0
    ldarg.2
    conv.i4
    ldarg.3
    newobj instance void C1::.ctor(int32, int32, float32)
    stsfld class C1 Program::s5
    ret
  }

  .method public hidebysig static float64 M10(bool, int32) noinlining {
    ldarg.1
    ldc.i4 32767
    and
    ldc.i4 -16384
    add
    conv.r8
    ldc.r8 0.5
    mul
    ldc.r8 0.0
    mul
    ldarg.1
    conv.i
    ldc.i4 32767
    conv.i
    and
    ldc.i4 -16384
    conv.i
    add
    conv.r8
    ldc.r8 1.3
    mul
    div
    ret
  }
}

.class public interface abstract I0 {
  .method public hidebysig newslot abstract virtual instance char V7(native int, char, class C1) {}
}

.class public sealed C1 extends [mscorlib]System.Object
    implements I0 {
  .field public int32 f2
  .field public int32 f3

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, int32, float32) {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ldarg.0
    ldc.i4 862460131
    ldarg.2
    mul
    stfld int32 C1::f2
    ldarg.0
    ldarg.1
    stfld int32 C1::f3
    ret
  }

  .method public hidebysig instance int32 H6(int32, float64) {
    .locals init ([0] object)
    ldarg.1
    ldc.i4.1
    and
    brfalse.s IL_0008
    ldarg.0
    br.s IL_000d
  IL_0008:
    ldsfld class C1 Program::s4
  IL_000d:
    stloc.0
    ldsfld int64 Observe::trace
    ldloc.0
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldloc.0
    ldsfld class C1 Program::s4
    stloc.0
    stloc.0
    ldc.i4.0
    ldarg.1
    ldarg.1
    xor
    sub
    ldc.i4.1
    shr.un
    ldarg.1
    ldc.i4.1
    mul
    ldc.i4.1
    shr.un
    add.ovf.un
    ldarg.1
    conv.i
    ldc.i8 -72340172838076674
    conv.i
    add
    ldc.i8 2147483648
    conv.i
    mul
    ldc.i8 -43510016133632
    conv.i
    sub
    conv.u2
    or
    starg.s 1
    ldarg.2
    conv.r8
    ldarg.2
    rem
    ldarg.2
    conv.r8
    ldarg.2
    ldc.r8 -654.0
    add
    ldc.r8 0.42
    add
    div
    ldarg.2
    ldc.r8 -654.0
    add
    ldc.r8 0.42
    add
    mul
    sub
    box float64
    stloc.0
    ldsfld int64 Observe::trace
    ldarg.1
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.2
    call int64 Observe::Fold(int64, float64)
    stsfld int64 Observe::trace
    ldarg.0
    ldfld int32 C1::f2
    ldarg.1
    ldarg.1
    add
    dup
    starg.s 1
    or
    ret
  }

  .method public hidebysig newslot virtual final instance char V7(native int, char, class C1) noinlining {
    ldarg.1
    conv.i4
    ldc.i4 511
    and
    ldc.i4 -256
    add
    conv.r4
    ldc.r4 0.75
    mul
    dup
    ldarg.2
    ldc.i4.1
    and
    conv.r4
    add
    ble.s IL_0026
    ldarg.2
    ldarg.2
    ldarg.1
    conv.u4
    add
    add
    conv.u2
    starg.s 2
  IL_0026:
    ldsfld int64 Observe::trace
    ldarg.2
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.3
    call int64 Observe::Fold(int64, class C1)
    stsfld int64 Observe::trace
    ldarg.2
    ldc.i4 1024
    div.un
    conv.u2
    ret
  }

  .method public hidebysig newslot virtual instance char V8(native int, char, class C1) aggressiveinlining {
    .locals init ([0] native uint)
    ldarg.2
    conv.u
    stloc.0
    ldarg.3
    ldarg.3
    starg.s 3
    isinst C1
    dup
    brtrue.s IL_0011
    pop
    ldarg.0
  IL_0011:
    starg.s 3
    ldloc.0
    conv.i4
    ldc.i4.s 9
    shl
    ldc.i4 259
    add
    conv.u2
    starg.s 2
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
    stsfld int64 Observe::trace
    jmp instance char C1::V7(native int, char, class C1)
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

  .method public hidebysig static int64 Fold(int64, class C1) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_0028
    ldarg.1
    ldfld int32 C1::f2
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld int32 C1::f3
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_0028:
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
    ldsfld class C1 Program::s4
    call int64 Observe::Fold(int64, class C1)
    ldsfld class C1 Program::s5
    call int64 Observe::Fold(int64, class C1)
    ret
  }
}

.class public sealed D9 extends [mscorlib]System.MulticastDelegate {
  .method public hidebysig specialname rtspecialname instance void .ctor(object, native int) runtime {}

  .method public hidebysig newslot virtual instance char Invoke(native int, char, class C1) runtime {}
}

.class public abstract sealed Driver extends [mscorlib]System.Object {
  .method public hidebysig static void Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64) noinlining {
    ldc.i8 0
    ldarg.1
    ldarg.2
    ldarg.s 7
    conv.i
    ldarg.s 9
    ldarg.s 10
    call void Program::Setup(int32, int32, native int, float32, float64)
    ldsfld class C1 Program::s4
    ldarg.2
    ldarg.s 10
    call instance int32 C1::H6(int32, float64)
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldsfld class C1 Program::s4
    ldarg.s 6
    conv.i
    ldarg.1
    conv.u2
    ldsfld class C1 Program::s4
    call instance char C1::V7(native int, char, class C1)
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldsfld class C1 Program::s4
    ldarg.s 5
    conv.i
    ldarg.3
    conv.u2
    ldsfld class C1 Program::s4
    call instance char C1::V8(native int, char, class C1)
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
    ldarg.s 4
    ldc.i4.1
    and
    ldarg.1
    call float64 Program::M10(bool, int32)
    call int64 Observe::Fold(int64, float64)
    ldarg.0
    ldstr "M10 "
    call void Observe::Print(int64, string, string)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 12
    ldstr "input 0: "
    ldc.i4 1899844224
    ldc.i4 -62310466
    ldc.i4 -1123378801
    ldc.i4 -823474176
    ldc.i8 -4518491976739782068
    ldc.i8 3787197794268381058
    ldc.i8 9059465702785171887
    ldc.r4 26.5
    ldc.r4 -87.0
    ldc.r8 -3.545636910732197
    ldc.r8 8.125
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64)
    ldstr "input 1: "
    ldc.i4 -677242094
    ldc.i4 1291825603
    ldc.i4 -1771791267
    ldc.i4 3574654
    ldc.i8 -5688884408019764593
    ldc.i8 -6950787863353661635
    ldc.i8 8201586518888335748
    ldc.r4 -0.6489468
    ldc.r4 2047.0
    ldc.r8 -779.0
    ldc.r8 -3.3430290872617854
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64)
    ldstr "input 2: "
    ldc.i4 1085180763
    ldc.i4 383317369
    ldc.i4 -266765071
    ldc.i4 -1997092726
    ldc.i8 -5949595844504627138
    ldc.i8 -112
    ldc.i8 -4700931583221987130
    ldc.r4 2.58
    ldc.r4 0.87
    ldc.r8 9.223372036854778e+18
    ldc.r8 -0.375
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64)
    ldstr "input 3: "
    ldc.i4 437459405
    ldc.i4 -1989707672
    ldc.i4 -65536
    ldc.i4.0
    ldc.i8 2006400860504590890
    ldc.i8 -5289757083736407137
    ldc.i8 9223372036854775807
    ldc.r4 (00 00 80 7F) /* inf */
    ldc.r4 9.1
    ldc.r8 (00 00 00 00 00 00 F0 7F) /* inf */
    ldc.r8 256.00000000000006
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64)
    ldstr "input 4: "
    ldc.i4 65536
    ldc.i4 1023
    ldc.i4 252645135
    ldc.i4 -1387
    ldc.i8 29831720220
    ldc.i8 1048575
    ldc.i8 -4642200898354602405
    ldc.r4 0.875
    ldc.r4 -34.86
    ldc.r8 2.2250738585072014e-308
    ldc.r8 -9007199254740992.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float32, float32, float64, float64)
    ret
  }
}
