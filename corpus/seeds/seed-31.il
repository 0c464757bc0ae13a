.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static int64 s3
  .field public static class C0 s4

  .method public hidebysig static void Setup(int32, int32, int64, float64) noinlining {
    ldarg.2
    conv.ovf.u8.un
    stsfld int64 Program::s3
    ldc.i4.s 36
    newobj instance void C0::.ctor(int32)
    stsfld class C0 Program::s4
    ldsfld class C0 Program::s4
    ldsfld class C0 Program::s4
    stfld class C0 C0::f2
    ret
  }

  .method public hidebysig static int32 M7(class C0, uint64, uint32, int32, int32, int32) noinlining {
    .locals init ([0] int32, [1] int32, [2] int64, [3] uint64, [4] uint64, [5] int32, [6] uint32,
        [7] int32)
    ldarg 1
    conv.u4
    stloc.s 0
    ldarg.s 2
    conv.i8
    stloc.s 2
    ldloc.s 2
    stloc 3
    ldloc 3
    ldloc 0
    conv.i8
    ldc.i8 23
    div.un
    add
    dup
    stloc.s 3
    stloc 4
    ldarg 4
    stloc.s 5
    ldarg 2
    stloc.s 6
    ldc.i4 -129
    stloc 7
    br IL_00fc
  IL_0047:
    ldsfld class C0 Program::s4
    callvirt instance class [mscorlib]System.Type [mscorlib]System.Object::GetType()
    ldtoken C0
    call class [mscorlib]System.Type [mscorlib]System.Type::GetTypeFromHandle(valuetype [mscorlib]System.RuntimeTypeHandle)
    call bool [mscorlib]System.Type::op_Equality(class [mscorlib]System.Type, class [mscorlib]System.Type)
    conv.i8
    ldarg.s 1
    xor
    starg.s 1
    ldloc.s 7
    conv.u8
    ldc.i8 -9223372036854775808
    mul
    ldc.i8 5915367325154892144
    add
    conv.i4
    ldloc 1
    xor
    stloc 1
    ldsfld int64 Program::s3
    conv.i4
    stloc 0
    ldarg.s 0
    ldloc 1
    ldc.i4 16383
    and
    conv.r8
    ldc.r8 0.1
    mul
    conv.u4
    ldloc.s 3
    conv.i4
    ldc.i4 7
    and
    ldc.i4 -4
    add
    ldc.i4 3
    sub
    ldc.i4 4
    clt.un
    ldloc.s 1
    conv.u8
    call instance class C0 C0::H5(uint32, int32, int64)
    ldloc.s 7
    ldarg.s 1
    conv.i4
    not
    ldarg 3
    conv.i8
    ldloc.s 2
    blt.un IL_00e7
    ldarg.s 5
    conv.i8
    br IL_00ea
  IL_00e7:
    ldloc.s 0
    conv.i8
  IL_00ea:
    callvirt instance class C0 C0::H5(uint32, int32, int64)
    starg 0
    ldloc 7
    ldc.i4.s 1
    add
    stloc.s 7
  IL_00fc:
    ldloc.s 7
    ldc.i4 -128
    ble IL_0047
    ldloc 4
    ldarg.s 5
    ldc.i4 7
    and
    switch (IL_0140, IL_0140, IL_0150, IL_0140, IL_0149, IL_0150, IL_015e, IL_0149)
    ldc.i4.5
    conv.i8
    br IL_0160
  IL_0140:
    ldloc 2
    br IL_0160
  IL_0149:
    ldloc.s 2
    br IL_0160
  IL_0150:
    ldc.i8 3421274
    br IL_0160
  IL_015e:
    ldloc.s 3
  IL_0160:
    ldc.i8 5167945151
    div.un
    xor
    stloc.s 4
    ldarg 0
    stsfld class C0 Program::s4
    ldstr bytearray (E9 00 AC 20 E5 FF 78 00 00 01)
    ldloc.s 4
    conv.i4
    ldarg.s 2
    add
    ldc.i4 7
    and
    callvirt instance char [mscorlib]System.String::get_Chars(int32)
    starg.s 3
    ldsfld int64 Observe::trace
    ldarg 1
    add
    ldc.i8 1000000007
    mul
    ldarg.s 2
    conv.i8
    add
    ldc.i8 1000000007
    mul
    ldarg.s 3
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
    ldloc 0
    ldarg 2
    neg
    neg
    add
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
  .field public int64 f1
  .field public class C0 f2

  .method public hidebysig specialname rtspecialname instance void .ctor(int32) {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ldarg.0
    ldarg.1
    conv.i8
    stfld int64 C0::f1
    ret
  }

  .method public hidebysig instance class C0 H5(uint32, int32, int64) {
    ldarg.0
    ret
  }

  .method public hidebysig instance int64 H6(int64, float64, int32, int64) {
    .locals init ([0] class C0)
    ldnull
    stloc.s 0
    ldarg.s 1
    ldarg.1
    ldarg 3
    conv.i8
    sub
    xor
    starg.s 1
    ldsfld int64 Observe::trace
    ldloc.0
    call int64 Observe::Fold(int64, class C0)
    stsfld int64 Observe::trace
    ldarg.1
    ldc.i8 3
    and
    ldc.i8 1
    beq.s IL_0039
    ldarg.s 0
    br.s IL_003a
  IL_0039:
    ldnull
  IL_003a:
    stloc.0
    ldsfld int64 Observe::trace
    ldarg.2
    call int64 Observe::Fold(int64, float64)
    ldarg.s 4
    add
    ldc.i8 1000000007
    mul
    stsfld int64 Observe::trace
    ldarg.s 3
    conv.u8
    ret
  }
}

.class public abstract sealed Observe extends [mscorlib]System.Object {
  .field public static int64 trace

  .method public hidebysig static int64 Fold(int64, class C0) noinlining {
    ldarg.0
    ldarg.1
    brfalse.s IL_002a
    ldarg.1
    ldfld int64 C0::f1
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
  IL_002a:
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
    ldsfld int64 Program::s3
    add
    ldc.i8 1000000007
    mul
    ldsfld class C0 Program::s4
    call int64 Observe::Fold(int64, class C0)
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
  .method public hidebysig static void Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64) noinlining {
    ldc.i8 0
    ldarg.1
    ldarg.2
    ldarg.s 7
    ldarg.s 9
    call void Program::Setup(int32, int32, int64, float64)
    ldsfld class C0 Program::s4
    ldarg.1
    ldarg.2
    ldarg.s 5
    call instance class C0 C0::H5(uint32, int32, int64)
    call int64 Observe::Fold(int64, class C0)
    ldsfld class C0 Program::s4
    ldarg.s 6
    ldarg.s 8
    ldarg.2
    ldarg.s 6
    call instance int64 C0::H6(int64, float64, int32, int64)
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
    .try {
      ldsfld class C0 Program::s4
      ldarg.s 7
      ldarg.1
      ldarg.2
      ldarg.3
      ldarg.s 4
      call int32 Program::M7(class C0, uint64, uint32, int32, int32, int32)
      conv.i8
      ldarg.0
      ldstr "M7 "
      call void Observe::Print(int64, string, string)
      leave.s IL_008a
    } catch [mscorlib]System.Exception {
      ldarg.0
      ldstr "M7 "
      call void Observe::Threw(object, string, string)
      leave.s IL_008a
    }
  IL_008a:
    call int64 Observe::State()
    ldarg.0
    ldstr "state after M7 "
    call void Observe::Print(int64, string, string)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 10
    ldstr "input 0: "
    ldc.i4 2132215206
    ldc.i4 -1811610821
    ldc.i4 -259953234
    ldc.i4 -1258111178
    ldc.i8 -1061437922692198435
    ldc.i8 -7589991308789884679
    ldc.i8 -4374746371148863706
    ldc.r8 3.3269809428284853
    ldc.r8 -40.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 1: "
    ldc.i4 799249806
    ldc.i4 1783488873
    ldc.i4 252828815
    ldc.i4 -1937159676
    ldc.i8 -6611950167100165697
    ldc.i8 370781858648228160
    ldc.i8 9210046539055840964
    ldc.r8 26.333333333333332
    ldc.r8 27.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 2: "
    ldc.i4 2068324275
    ldc.i4 2097151
    ldc.i4 -30692124
    ldc.i4.3
    ldc.i8 53181817
    ldc.i8 -6994384290436753266
    ldc.i8 -1068997324076617709
    ldc.r8 0.4192577733199599
    ldc.r8 128.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 3: "
    ldc.i4 504041278
    ldc.i4.5
    ldc.i4 56352918
    ldc.i4 1438879471
    ldc.i8 -4745265857711316495
    ldc.i8 4
    ldc.i8 6127479166823097977
    ldc.r8 -0.7
    ldc.r8 4.0
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ldstr "input 4: "
    ldc.i4.6
    ldc.i4.s 44
    ldc.i4 -2147483648
    ldc.i4 1478692122
    ldc.i8 -1
    ldc.i8 26
    ldc.i8 -65535
    ldc.r8 -1.0
    ldc.r8 -0.00802407221664995
    call void Driver::Run0(string, int32, int32, int32, int32, int64, int64, int64, float64, float64)
    ret
  }
}
