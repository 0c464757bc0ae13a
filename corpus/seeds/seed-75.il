.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static valuetype S1 s12
  .field public static valuetype [mscorlib]System.Nullable`1<valuetype S1> s13
  .field public static class C8 s14
  .field public static char[] s15
  .field public static valuetype S1[0...,0...,0...] s16

  .method public hidebysig static void Setup(int32, int32, int64, native int, float64) noinlining {
    ldarg.0
    ldc.i4 65535
    conv.u2
    ldarg.2
    newobj instance void S1::.ctor(int32, uint16, int64)
    stsfld valuetype S1 Program::s12
    ldsfld valuetype S1 Program::s12
    newobj instance void valuetype [mscorlib]System.Nullable`1<valuetype S1>::.ctor(!0)
    stsfld valuetype [mscorlib]System.Nullable`1<valuetype S1> Program::s13
    ldarg.1
    ldarg.s 4
    ldarg.3
    conv.i8
    newobj instance void C8::.ctor(int32, float64, int64)
    stsfld class C8 Program::s14
    ldc.i4.7
    newarr char
    dup
    ldc.i4.0
    ldarg.3
    conv.i4
    conv.u2
    stelem.i2
    dup
    ldc.i4.1
    ldarg.0
    conv.u2
    stelem.i2
    dup
    ldc.i4.2
    ldarg.0
    conv.u2
    stelem.i2
    dup
    ldc.i4.3
    ldarg.1
    conv.u2
    stelem char
    stsfld char[] Program::s15
    ldc.i4.4
    ldc.i4.4
    ldc.i4.3
    newobj instance void valuetype S1[0...,0...,0...]::.ctor(int32, int32, int32)
    dup
    ldc.i4.1
    ldc.i4.0
    ldc.i4.0
    ldsfld valuetype S1 Program::s12
    call instance void valuetype S1[0...,0...,0...]::Set(int32, int32, int32, valuetype S1)
    dup
    ldc.i4.0
    ldc.i4.1
    ldc.i4.0
    ldsfld valuetype S1 Program::s12
    call instance void valuetype S1[0...,0...,0...]::Set(int32, int32, int32, valuetype S1)
    dup
    ldc.i4.1
    ldc.i4.0
    ldc.i4.0
    ldsfld valuetype S1 Program::s12
    call instance void valuetype S1[0...,0...,0...]::Set(int32, int32, int32, valuetype S1)
    stsfld valuetype S1[0...,0...,0...] Program::s16
    ldsflda valuetype S1 Program::s12
    ldsfld class C8 Program::s14
    stfld class I0 S1::f4
    ldsfld valuetype S1[0...,0...,0...] Program::s16
    ldarg.0
    ldc.i4.1
    and
    ldc.i4.1
    ldc.i4.1
    call instance valuetype S1& valuetype S1[0...,0...,0...]::Address(int32, int32, int32)
    ldsfld class C8 Program::s14
    stfld class I0 S1::f6
    ldsfld class C8 Program::s14
    ldsfld class C8 Program::s14
    stfld class C8 C8::f11
    ret
  }

  .method public hidebysig static int16 H17(int64, int32) aggressiveinlining {
    ldsfld valuetype S1[0...,0...,0...] Program::s16
    ldarg.1
    ldc.i4.1
    and
    ldarg.1
    ldc.i4.1
    and
    ldarg.0
    conv.u4
    ldc.i4.1
    and
    call instance valuetype S1 valuetype S1[0...,0...,0...]::Get(int32, int32, int32)
    stsfld valuetype S1 Program::s12
    ldarg.1
    not
    ret
  }

  .method public hidebysig static int32 M18(uint32, class I0, valuetype S1&, float64, valuetype [mscorlib]System.Nullable`1<valuetype S1>, int64) noinlining {
    .locals init ([0] class I0)
    ldarg.1
    stloc.0
    ldsfld valuetype S1[0...,0...,0...] Program::s16
    ldarg.s 5
    conv.u4
    ldc.i4.1
    and
    ldc.i4.0
    ldarg.0
    ldc.i4.1
    shr
    ldarg.0
    ldc.i4 2147483647
    and
    ldc.i4 -1073741824
    add
    sub.ovf
    ldc.i4.1
    and
    call instance valuetype S1& valuetype S1[0...,0...,0...]::Address(int32, int32, int32)
    ldflda float64 S1::f7
    dup
    ldind.r8
    ldarg.3
    ldarg.3
    ldarg.3
    mul
    rem
    sub
    stind.r8
    ldsfld int64 Observe::trace
    ldarg.s 4
    call int64 Observe::Fold(int64, valuetype [mscorlib]System.Nullable`1<valuetype S1>)
    ldloc.0
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldarg.0
    ldarg.0
    add
    ldc.i4.8
    shl
    ldc.i4.8
    shr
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

.class public interface abstract I0 {}

.class public sealed S1 extends [mscorlib]System.ValueType {
  .field public uint16 f2
  .field public int32 f3
  .field public class I0 f4
  .field public uint64 f5
  .field public class I0 f6
  .field public float64 f7

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, uint16, int64) {
    ldarg.0
    initobj S1
    ldarg.0
    ldc.i4.3
    ldarg.2
    and
    conv.u2
    stfld uint16 S1::f2
    ldarg.0
    ldarg.1
    conv.u4
    stfld int32 S1::f3
    ldarg.0
    ldarg.1
    conv.i8
    stfld uint64 S1::f5
    ldarg.0
    ldarg.2
    conv.i8
    conv.r.un
    conv.r8
    stfld float64 S1::f7
    ret
  }
}

.class public C8 extends [mscorlib]System.Object
    implements I0 {
  .field public int64 f9
  .field public int8 f10
  .field public class C8 f11

  .method public hidebysig specialname rtspecialname instance void .ctor(int32, float64, int64) {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ldarg.0
    ldarg.1
    conv.i8
    stfld int64 C8::f9
    ldarg.0
    ldarg.3
    conv.i4
    conv.i1
    stfld int8 C8::f10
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

  .method public hidebysig static int64 Fold(int64, valuetype S1) noinlining {
    ldarg.0
    ldarga.s 1
    ldfld uint16 S1::f2
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld int32 S1::f3
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld class I0 S1::f4
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld uint64 S1::f5
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld class I0 S1::f6
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    ldfld float64 S1::f7
    call int64 Observe::Fold(int64, float64)
    ret
  }

  .method public hidebysig static int64 Fold(int64, valuetype [mscorlib]System.Nullable`1<valuetype S1>) noinlining {
    ldarg.0
    ldarga.s 1
    call instance bool valuetype [mscorlib]System.Nullable`1<valuetype S1>::get_HasValue()
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarga.s 1
    call instance !0 valuetype [mscorlib]System.Nullable`1<valuetype S1>::GetValueOrDefault()
    call int64 Observe::Fold(int64, valuetype S1)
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

  .method public hidebysig static int64 Fold(int64, class C8) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_003c
    ldarg.1
    ldfld int64 C8::f9
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld int8 C8::f10
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.1
    ldfld class C8 C8::f11
    ldnull
    cgt.un
    conv.i8
    add
    ldc.i8 1000000007
    mul
  IL_003c:
    ret
  }

  .method public hidebysig static int64 Fold(int64, char[]) noinlining {
    .locals init ([0] int32)
    ldarg.0
    ldarg.1
    brfalse.s IL_0021
  IL_0004:
    ldarg.1
    ldloc.0
    ldelem char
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

  .method public hidebysig static int64 Fold(int64, valuetype S1[0...,0...,0...]) noinlining {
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
    ldloc.0
    ldc.i4.2
    shr
    ldc.i4.1
    and
    ldc.i4.0
    add
    call instance valuetype S1 valuetype S1[0...,0...,0...]::Get(int32, int32, int32)
    call int64 Observe::Fold(int64, valuetype S1)
    ldloc.0
    ldc.i4.1
    add
    dup
    stloc.0
    ldc.i4.8
    blt.s IL_0004
  IL_002c:
    ret
  }

  .method public hidebysig static int64 State() noinlining {
    ldc.i8 0
    ldsfld valuetype S1 Program::s12
    call int64 Observe::Fold(int64, valuetype S1)
    ldsfld valuetype [mscorlib]System.Nullable`1<valuetype S1> Program::s13
    call int64 Observe::Fold(int64, valuetype [mscorlib]System.Nullable`1<valuetype S1>)
    ldsfld class C8 Program::s14
    call int64 Observe::Fold(int64, class C8)
    ldsfld char[] Program::s15
    call int64 Observe::Fold(int64, char[])
    ldsfld valuetype S1[0...,0...,0...] Program::s16
    call int64 Observe::Fold(int64, valuetype S1[0...,0...,0...])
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
    ldarg.s 7
    ldarg.3
    call int16 Program::H17(int64, int32)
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
    ldarg.s 4
    ldsfld class C8 Program::s14
    ldsflda valuetype S1 Program::s12
    ldarg.s 8
    ldsfld valuetype [mscorlib]System.Nullable`1<valuetype S1> Program::s13
    ldarg.s 5
    call int32 Program::M18(uint32, class I0, valuetype S1&, float64, valuetype [mscorlib]System.Nullable`1<valuetype S1>, int64)
    conv.i8
    ldarg.0
    ldstr "M18 "
    call void Observe::Print(int64, string, string)
    call int64 Observe::State()
    ldarg.0
    ldstr "state after M18 "
    call void Observe::Print(int64, string, string)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 10
    ldstr "input 0: "
    ldc.i4 99765249
    ldc.i4 -33904779
    ldc.i4 -118805470
    ldc.i4 -637826293
    ldc.i8 105572003161749338
    ldc.i8 -628613011370083936
    ldc.i8 -136385544716723038
    ldc.r8 90.0
    ldc.r8 -413.3333333333333
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 1: "
    ldc.i4 32767
    ldc.i4 -1802488284
    ldc.i4 -328538002
    ldc.i4.0
    ldc.i8 -4447389149165728675
    ldc.i8 5682316026608593542
    ldc.i8 152360254531859843
    ldc.r8 2.220446049250313e-16
    ldc.r8 22.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 2: "
    ldc.i4 -117950010
    ldc.i4 328861177
    ldc.i4 135
    ldc.i4 4097
    ldc.i8 140737488355328
    ldc.i8 -6547671637965707703
    ldc.i8 6574396015426842035
    ldc.r8 -8.0
    ldc.r8 -4.875
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 3: "
    ldc.i4.s -43
    ldc.i4.s 31
    ldc.i4.s 15
    ldc.i4.8
    ldc.i8 2978944211042497396
    ldc.i8 -8959134979013310522
    ldc.i8 -2028496042505754075
    ldc.r8 0.5
    ldc.r8 31.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 4: "
    ldc.i4 65536
    ldc.i4.4
    ldc.i4.4
    ldc.i4 -23572
    ldc.i8 0
    ldc.i8 -8573142067806302787
    ldc.i8 -2
    ldc.r8 (00 00 00 00 00 00 F0 7F) /* inf */
    ldc.r8 2.2250738585072014e-308
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ret
  }
}
