.assembly extern System.Runtime {
  .ver 10:0:0:0
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A)
}
.assembly extern System.Runtime.Intrinsics {
  .ver 10:0:0:0
  .publickeytoken = (CC 7B 13 FF CD 2D DD 51)
}
.assembly extern System.Numerics.Vectors {
  .ver 10:0:0:0
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A)
}
.assembly extern System.Console {
  .ver 10:0:0:0
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A)
}
.assembly extern System.Memory {
  .ver 10:0:0:0
  .publickeytoken = (CC 7B 13 FF CD 2D DD 51)
}
.assembly vectors {
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = (01 00 08 00 00 00 00 00)
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = (
      01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78 63 65 70 74 69 6F 6E 54
      68 72 6F 77 73 01)
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = (01 00 02 00 00 00 00 00)
  .permissionset reqmin = {[System.Runtime]System.Security.Permissions.SecurityPermissionAttribute = {
      property bool 'SkipVerification' = bool(true)}}
}
.module vectors.exe
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = (01 00 00 00)
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = (01 00 0B 00 00 00 00 00)

.class sequential sealed beforefieldinit After`1<T> extends [System.Runtime]System.ValueType {
  .field public uint8 first
  .field public !0 second
}

.class sequential sealed beforefieldinit WithReference`1<T> extends [System.Runtime]System.ValueType {
  .field public uint8 first
  .field public !0 second
  .field public string third
}

.class sealed beforefieldinit Auto`1<T> extends [System.Runtime]System.ValueType {
  .field public uint8 first
  .field public !0 second
}

.class sequential sealed beforefieldinit Packed`1<T> extends [System.Runtime]System.ValueType {
  .pack 4
  .field public uint8 first
  .field public !0 second
}

.class beforefieldinit Holder extends [System.Runtime]System.Object {
  .field public uint8 first
  .field public valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int32> fixedSize
  .field public valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int32> variable
  .field public string text

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ret
  }
}

.class abstract sealed beforefieldinit Program extends [System.Runtime]System.Object {
  .field private static valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512`1<int16> shared

  .method private hidebysig static void Try(string name, class [System.Runtime]System.Func`1<object> action) {
    .maxstack 4
    .locals init ([0] class [System.Runtime]System.Exception)
    .try {
      ldarg.0
      ldstr ": "
      ldarg.1
      callvirt instance !0 class [System.Runtime]System.Func`1<object>::Invoke()
      dup
      brtrue.s IL_0013
      pop
      ldnull
      br.s IL_0018
    IL_0013:
      callvirt instance string [System.Runtime]System.Object::ToString()
    IL_0018:
      call string [System.Runtime]System.String::Concat(string, string, string)
      call void [System.Console]System.Console::WriteLine(string)
      leave.s IL_0042
    } catch [System.Runtime]System.Exception {
      stloc.0
      ldarg.0
      ldstr ": "
      ldloc.0
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
      callvirt instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
      call string [System.Runtime]System.String::Concat(string, string, string)
      call void [System.Console]System.Console::WriteLine(string)
      leave.s IL_0042
    }
  IL_0042:
    ret
  }

  .method private hidebysig static int32[] Numbers(int32 count) {
    .maxstack 4
    .locals init ([0] int32[], [1] int32)
    ldarg.0
    newarr [System.Runtime]System.Int32
    stloc.0
    ldc.i4.0
    stloc.1
    br.s IL_0015
  IL_000b:
    ldloc.0
    ldloc.1
    ldloc.1
    ldc.i4.1
    add
    stelem.i4
    ldloc.1
    ldc.i4.1
    add
    stloc.1
  IL_0015:
    ldloc.1
    ldarg.0
    blt.s IL_000b
    ldloc.0
    ret
  }

  .method private hidebysig static string Filled(int32 count, class [System.Runtime]System.Action`1<int32[]> fill) {
    .maxstack 2
    .locals init ([0] int32[])
    ldarg.0
    newarr [System.Runtime]System.Int32
    stloc.0
    ldarg.1
    ldloc.0
    callvirt instance void class [System.Runtime]System.Action`1<int32[]>::Invoke(!0)
    ldstr " "
    ldloc.0
    call string [System.Runtime]System.String::Join<int32>(string, class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    ret
  }

  .method private hidebysig static void Sizes<T>() {
    .maxstack 3
    .locals init ([0] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler)
    ldloca.s 0
    ldc.i4.7
    ldc.i4.8
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
    ldloca.s 0
    call int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<!!0>()
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    ldloca.s 0
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 0
    call int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<valuetype After`1<!!0>>()
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    ldloca.s 0
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 0
    call int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<valuetype WithReference`1<!!0>>()
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    ldloca.s 0
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 0
    call int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<valuetype Auto`1<!!0>>()
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    ldloca.s 0
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 0
    call int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<valuetype Packed`1<!!0>>()
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    ldloca.s 0
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 0
    call int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<valuetype After`1<valuetype After`1<!!0>>>()
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    ldloca.s 0
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 0
    call int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<valuetype After`1<valuetype Auto`1<!!0>>>()
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    ldloca.s 0
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 0
    call int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<valuetype After`1<valuetype WithReference`1<!!0>>>()
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    ldloca.s 0
    call instance string valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    call void [System.Console]System.Console::WriteLine(string)
    ret
  }

  .method private hidebysig static void Layout() {
    .maxstack 4
    .locals init ([0] class Holder,
        [1] valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512`1<int16>[],
        [2] valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512`1<int16>,
        [3] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler,
        [4] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler)
    call void Program::Sizes<valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64`1<uint8>>()
    call void Program::Sizes<valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<float32>>()
    call void Program::Sizes<valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64>>()
    call void Program::Sizes<valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512`1<int16>>()
    call void Program::Sizes<valuetype [System.Numerics.Vectors]System.Numerics.Vector2>()
    call void Program::Sizes<valuetype [System.Numerics.Vectors]System.Numerics.Vector3>()
    call void Program::Sizes<valuetype [System.Numerics.Vectors]System.Numerics.Vector4>()
    call int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int32>>()
    call int32 valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<uint8>::get_Count()
    ceq
    call void [System.Console]System.Console::WriteLine(bool)
    call int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<valuetype After`1<valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int32>>>()
    call int32 valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<uint8>::get_Count()
    sub
    call void [System.Console]System.Console::WriteLine(int32)
    newobj instance void Holder::.ctor()
    dup
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<!0> valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int32>::get_Indices()
    stfld valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int32> Holder::fixedSize
    dup
    call valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<!0> valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int32>::get_One()
    stfld valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int32> Holder::variable
    dup
    ldstr "kept"
    stfld string Holder::text
    stloc.0
    ldc.i4.3
    newarr valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512`1<int16>
    stloc.1
    ldloc.1
    ldc.i4.1
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512`1<!0> valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512`1<int16>::get_Indices()
    dup
    stloc.2
    stelem valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512`1<int16>
    ldloc.2
    stsfld valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512`1<int16> Program::shared
    call void [System.Runtime]System.GC::Collect()
    ldloca.s 3
    ldc.i4.2
    ldc.i4.3
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
    ldloca.s 3
    ldloc.0
    ldfld valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int32> Holder::fixedSize
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int32>>(!!0)
    ldloca.s 3
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 3
    ldloc.0
    ldfld valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int32> Holder::variable
    call !!0 [System.Numerics.Vectors]System.Numerics.Vector::Sum<int32>(valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<!!0>)
    call int32 valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int32>::get_Count()
    ceq
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    ldloca.s 3
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 3
    ldloc.0
    ldfld string Holder::text
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    ldloca.s 3
    call instance string valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    call void [System.Console]System.Console::WriteLine(string)
    ldloca.s 4
    ldc.i4.2
    ldc.i4.3
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
    ldloca.s 4
    ldloc.1
    ldc.i4.0
    ldelem valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512`1<int16>
    call !!0 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512::Sum<int16>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512`1<!!0>)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int16>(!!0)
    ldloca.s 4
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 4
    ldloc.1
    ldc.i4.1
    ldelem valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512`1<int16>
    ldsfld valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512`1<int16> Program::shared
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512`1<!0> valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512`1<int16>::op_Addition(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512`1<!0>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512`1<!0>)
    call !!0 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512::Sum<int16>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512`1<!!0>)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int16>(!!0)
    ldloca.s 4
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 4
    ldloc.1
    ldc.i4.2
    ldelem valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512`1<int16>
    call !!0 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512::Sum<int16>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512`1<!!0>)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int16>(!!0)
    ldloca.s 4
    call instance string valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    call void [System.Console]System.Console::WriteLine(string)
    ret
  }

  .method private hidebysig static void Arrays() {
    .maxstack 3
    .locals init ([0] int32[], [1] int32, [2] class Program/'<>c__DisplayClass6_0')
    ldstr "array"
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_0'
    dup
    brtrue.s IL_0024
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Arrays>b__6_0'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_0'
  IL_0024:
    call void Program::Try(string, class [System.Runtime]System.Func`1<object>)
    ldstr "short array"
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_1'
    dup
    brtrue.s IL_004d
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Arrays>b__6_1'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_1'
  IL_004d:
    call void Program::Try(string, class [System.Runtime]System.Func`1<object>)
    ldstr "null array"
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_2'
    dup
    brtrue.s IL_0076
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Arrays>b__6_2'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_2'
  IL_0076:
    call void Program::Try(string, class [System.Runtime]System.Func`1<object>)
    ldc.i4.6
    newarr [System.Runtime]System.Int32
    dup
    ldtoken field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=24' '<PrivateImplementationDetails>'::'3258B798C3437B2633CB794B49FE162145D632896B42F1125F580DA32E4AEDBB'
    call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array, valuetype [System.Runtime]System.RuntimeFieldHandle)
    stloc.0
    ldc.i4.0
    stloc.1
    br.s IL_00f0
  IL_0091:
    newobj instance void Program/'<>c__DisplayClass6_0'::.ctor()
    stloc.2
    ldloc.2
    ldloc.0
    ldloc.1
    ldelem.i4
    stfld int32 Program/'<>c__DisplayClass6_0'::start
    ldstr "from "
    ldloc.2
    ldflda int32 Program/'<>c__DisplayClass6_0'::start
    call instance string [System.Runtime]System.Int32::ToString()
    call string [System.Runtime]System.String::Concat(string, string)
    ldloc.2
    ldftn instance object Program/'<>c__DisplayClass6_0'::'<Arrays>b__12'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    call void Program::Try(string, class [System.Runtime]System.Func`1<object>)
    ldstr "to "
    ldloc.2
    ldflda int32 Program/'<>c__DisplayClass6_0'::start
    call instance string [System.Runtime]System.Int32::ToString()
    call string [System.Runtime]System.String::Concat(string, string)
    ldloc.2
    ldftn instance object Program/'<>c__DisplayClass6_0'::'<Arrays>b__13'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    call void Program::Try(string, class [System.Runtime]System.Func`1<object>)
    ldloc.1
    ldc.i4.1
    add
    stloc.1
  IL_00f0:
    ldloc.1
    ldloc.0
    ldlen
    conv.i4
    blt.s IL_0091
    ldstr "to array"
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_3'
    dup
    brtrue.s IL_011a
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Arrays>b__6_3'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_3'
  IL_011a:
    call void Program::Try(string, class [System.Runtime]System.Func`1<object>)
    ldstr "to short array"
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_4'
    dup
    brtrue.s IL_0143
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Arrays>b__6_4'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_4'
  IL_0143:
    call void Program::Try(string, class [System.Runtime]System.Func`1<object>)
    ldstr "to null"
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_5'
    dup
    brtrue.s IL_016c
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Arrays>b__6_5'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_5'
  IL_016c:
    call void Program::Try(string, class [System.Runtime]System.Func`1<object>)
    ldstr "span"
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_6'
    dup
    brtrue.s IL_0195
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Arrays>b__6_6'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_6'
  IL_0195:
    call void Program::Try(string, class [System.Runtime]System.Func`1<object>)
    ldstr "short span"
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_7'
    dup
    brtrue.s IL_01be
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Arrays>b__6_7'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_7'
  IL_01be:
    call void Program::Try(string, class [System.Runtime]System.Func`1<object>)
    ldstr "to span"
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_8'
    dup
    brtrue.s IL_01e7
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Arrays>b__6_8'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_8'
  IL_01e7:
    call void Program::Try(string, class [System.Runtime]System.Func`1<object>)
    ldstr "to short span"
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_9'
    dup
    brtrue.s IL_0210
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Arrays>b__6_9'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_9'
  IL_0210:
    call void Program::Try(string, class [System.Runtime]System.Func`1<object>)
    ldstr "try"
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_10'
    dup
    brtrue.s IL_0239
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Arrays>b__6_10'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_10'
  IL_0239:
    call void Program::Try(string, class [System.Runtime]System.Func`1<object>)
    ldstr "try short"
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_11'
    dup
    brtrue.s IL_0262
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Arrays>b__6_11'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_11'
  IL_0262:
    call void Program::Try(string, class [System.Runtime]System.Func`1<object>)
    ret
  }

  .method private hidebysig static void Pointers() {
    .maxstack 4
    .locals init ([0] int32[], [1] float32*,
        [2] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler,
        [3] int32*, [4] int32[] pinned,
        [5] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler,
        [6] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler)
    ldc.i4.s 12
    call int32[] Program::Numbers(int32)
    stloc.0
    ldloca.s 2
    ldc.i4.1
    ldc.i4.2
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
    ldloca.s 2
    ldloc.0
    ldc.i4.1
    ldelema [System.Runtime]System.Int32
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::LoadUnsafe<int32>(!!0&)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32>>(!!0)
    ldloca.s 2
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 2
    ldloc.0
    ldc.i4.1
    ldelema [System.Runtime]System.Int32
    ldc.i4.2
    conv.i
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<!!0> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256::LoadUnsafe<int32>(!!0&, native uint)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int32>>(!!0)
    ldloca.s 2
    call instance string valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    call void [System.Console]System.Console::WriteLine(string)
    ldc.i4.m1
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64`1<int32> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64::Create(int32)
    ldloc.0
    ldc.i4.0
    ldelema [System.Runtime]System.Int32
    call void [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64::StoreUnsafe<int32>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64`1<!!0>, !!0&)
    ldc.i4.s -2
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64`1<int32> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64::Create(int32)
    ldloc.0
    ldc.i4.1
    ldelema [System.Runtime]System.Int32
    ldc.i4.s 9
    conv.i
    call void [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64::StoreUnsafe<int32>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64`1<!!0>, !!0&, native uint)
    ldloc.0
    dup
    stloc.s 4
    brfalse.s IL_0085
    ldloc.s 4
    ldlen
    conv.i4
    brtrue.s IL_008a
  IL_0085:
    ldc.i4.0
    conv.u
    stloc.3
    br.s IL_0094
  IL_008a:
    ldloc.s 4
    ldc.i4.0
    ldelema [System.Runtime]System.Int32
    conv.u
    stloc.3
  IL_0094:
    ldloc.3
    ldc.i4.4
    add
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Load<int32>(!!0*)
    ldc.i4.s 10
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!0> valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32>::op_Multiply(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!0>, !0)
    ldloc.3
    ldc.i4.5
    conv.i
    ldc.i4.4
    mul
    add
    call void [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Store<int32>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>, !!0*)
    ldnull
    stloc.s 4
    ldstr " "
    ldloc.0
    call string [System.Runtime]System.String::Join<int32>(string, class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    call void [System.Console]System.Console::WriteLine(string)
    ldc.i4 256
    conv.u
    localloc
    dup
    conv.u8
    neg
    ldc.i4.s 63
    conv.i8
    and
    conv.i
    add
    stloc.1
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512`1<!0> valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512`1<float32>::get_Indices()
    ldloc.1
    call void [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512::StoreAligned<float32>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512`1<!!0>, !!0*)
    ldc.r4 0.5
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<float32> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(float32)
    ldloc.1
    ldc.i4.4
    conv.i
    ldc.i4.4
    mul
    add
    call void [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::StoreAlignedNonTemporal<float32>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>, !!0*)
    ldloca.s 5
    ldc.i4.1
    ldc.i4.2
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
    ldloca.s 5
    ldloc.1
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<!!0> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256::LoadAligned<float32>(!!0*)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<float32>>(!!0)
    ldloca.s 5
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 5
    ldloc.1
    ldc.i4.2
    conv.i
    ldc.i4.4
    mul
    add
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64`1<!!0> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64::LoadAlignedNonTemporal<float32>(!!0*)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64`1<float32>>(!!0)
    ldloca.s 5
    call instance string valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    call void [System.Console]System.Console::WriteLine(string)
    ldc.r4 7.0
    ldc.r4 8.0
    ldc.r4 9.0
    newobj instance void valuetype [System.Numerics.Vectors]System.Numerics.Vector3::.ctor(float32, float32, float32)
    ldloc.1
    ldc.i4.4
    add
    call void [System.Numerics.Vectors]System.Numerics.Vector::Store(valuetype [System.Numerics.Vectors]System.Numerics.Vector3, float32*)
    ldc.r4 5.0
    ldc.r4 6.0
    newobj instance void valuetype [System.Numerics.Vectors]System.Numerics.Vector2::.ctor(float32, float32)
    ldloc.1
    ldc.i4.6
    conv.i
    ldc.i4.4
    mul
    add
    call void [System.Numerics.Vectors]System.Numerics.Vector::StoreAligned(valuetype [System.Numerics.Vectors]System.Numerics.Vector2, float32*)
    call valuetype [System.Numerics.Vectors]System.Numerics.Vector4 valuetype [System.Numerics.Vectors]System.Numerics.Vector4::get_One()
    ldloc.1
    ldc.i4.8
    conv.i
    call void [System.Numerics.Vectors]System.Numerics.Vector::StoreUnsafe(valuetype [System.Numerics.Vectors]System.Numerics.Vector4, float32&, native uint)
    ldloca.s 6
    ldc.i4.2
    ldc.i4.3
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
    ldloca.s 6
    ldloc.1
    call valuetype [System.Numerics.Vectors]System.Numerics.Vector4 valuetype [System.Numerics.Vectors]System.Numerics.Vector4::LoadAligned(float32*)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<valuetype [System.Numerics.Vectors]System.Numerics.Vector4>(!!0)
    ldloca.s 6
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 6
    ldloc.1
    ldc.i4.3
    conv.i
    ldc.i4.4
    mul
    add
    call valuetype [System.Numerics.Vectors]System.Numerics.Vector3 valuetype [System.Numerics.Vectors]System.Numerics.Vector3::Load(float32*)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<valuetype [System.Numerics.Vectors]System.Numerics.Vector3>(!!0)
    ldloca.s 6
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 6
    ldloc.1
    ldc.i4.7
    conv.i
    call valuetype [System.Numerics.Vectors]System.Numerics.Vector2 valuetype [System.Numerics.Vectors]System.Numerics.Vector2::LoadUnsafe(float32&, native uint)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<valuetype [System.Numerics.Vectors]System.Numerics.Vector2>(!!0)
    ldloca.s 6
    call instance string valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    call void [System.Console]System.Console::WriteLine(string)
    ret
  }

  .method private hidebysig static void VariableSize() {
    .maxstack 4
    .locals init ([0] class Program/'<>c__DisplayClass8_0', [1] uint8[],
        [2] valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int64>,
        [3] valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int64>,
        [4] valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int32>,
        [5] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler,
        [6] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler)
    newobj instance void Program/'<>c__DisplayClass8_0'::.ctor()
    stloc.0
    ldloc.0
    call int32 valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int32>::get_Count()
    stfld int32 Program/'<>c__DisplayClass8_0'::count
    ldstr "Vector"
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass8_0'::'<VariableSize>b__0'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    call void Program::Try(string, class [System.Runtime]System.Func`1<object>)
    ldstr "Vector from 2"
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass8_0'::'<VariableSize>b__1'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    call void Program::Try(string, class [System.Runtime]System.Func`1<object>)
    ldstr "Vector from 3"
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass8_0'::'<VariableSize>b__2'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    call void Program::Try(string, class [System.Runtime]System.Func`1<object>)
    ldstr "Vector of span"
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass8_0'::'<VariableSize>b__3'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    call void Program::Try(string, class [System.Runtime]System.Func`1<object>)
    ldstr "Vector of few bytes"
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass8_0'::'<VariableSize>b__4'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    call void Program::Try(string, class [System.Runtime]System.Func`1<object>)
    ldc.i4.4
    ldloc.0
    ldfld int32 Program/'<>c__DisplayClass8_0'::count
    mul
    newarr [System.Runtime]System.Byte
    stloc.1
    call valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<!0> valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int32>::get_Indices()
    stloc.s 4
    ldloca.s 4
    ldloc.1
    call valuetype [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<uint8>(!!0[])
    call instance void valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int32>::CopyTo(valuetype [System.Runtime]System.Span`1<uint8>)
    ldloca.s 5
    ldc.i4.2
    ldc.i4.3
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
    ldloca.s 5
    ldloc.1
    ldc.i4.4
    ldelem.u1
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<uint8>(!!0)
    ldloca.s 5
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 5
    ldloc.1
    call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>::op_Implicit(!0[])
    newobj instance void valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int32>::.ctor(valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>)
    stloc.s 4
    ldloca.s 4
    ldc.i4.3
    call instance !0 valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int32>::get_Item(int32)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    ldloca.s 5
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 5
    call valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<!0> valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int32>::get_One()
    stloc.s 4
    ldloca.s 4
    ldloc.1
    ldc.i4.1
    call valuetype [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<uint8>(!!0[], int32)
    call instance bool valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int32>::TryCopyTo(valuetype [System.Runtime]System.Span`1<uint8>)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    ldloca.s 5
    call instance string valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    call void [System.Console]System.Console::WriteLine(string)
    call valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<!0> valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int32>::get_Indices()
    call valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<!0> valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int32>::op_UnaryNegation(valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<!0>)
    ldloca.s 2
    ldloca.s 3
    call void [System.Numerics.Vectors]System.Numerics.Vector::Widen(valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int32>, valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int64>&, valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int64>&)
    ldloca.s 6
    ldc.i4.2
    ldc.i4.3
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
    ldloca.s 6
    ldloca.s 2
    ldc.i4.1
    call instance !0 valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int64>::get_Item(int32)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int64>(!!0)
    ldloca.s 6
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 6
    ldloca.s 3
    ldc.i4.0
    call instance !0 valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int64>::get_Item(int32)
    ldloc.0
    ldfld int32 Program/'<>c__DisplayClass8_0'::count
    neg
    ldc.i4.2
    div
    conv.i8
    ceq
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    ldloca.s 6
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 6
    call valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<!0> valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int32>::get_Indices()
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::AsVector128<int32>(valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<!!0>)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32>>(!!0)
    ldloca.s 6
    call instance string valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    call void [System.Console]System.Console::WriteLine(string)
    call valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<!0> valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int32>::get_Indices()
    stloc.s 4
    ldloca.s 4
    ldstr "X2"
    call instance string valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int32>::ToString(string)
    ldc.i4.0
    ldc.i4.s 15
    callvirt instance string [System.Runtime]System.String::Substring(int32, int32)
    call void [System.Console]System.Console::WriteLine(string)
    ret
  }

  .method private hidebysig static void Floats() {
    .maxstack 4
    .locals init ([0] class Program/'<>c__DisplayClass9_0',
        [1] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler)
    newobj instance void Program/'<>c__DisplayClass9_0'::.ctor()
    stloc.0
    ldloc.0
    ldc.i4.4
    newarr [System.Runtime]System.Single
    dup
    ldtoken field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16' '<PrivateImplementationDetails>'::AD73B9ACD6E4A74B2F5BB5386658CE3BB146CD040A1867646AB3B973FB6632B1
    call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array, valuetype [System.Runtime]System.RuntimeFieldHandle)
    call valuetype [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<float32>(!!0[])
    call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<float32>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
    newobj instance void valuetype [System.Numerics.Vectors]System.Numerics.Vector3::.ctor(valuetype [System.Runtime]System.ReadOnlySpan`1<float32>)
    stfld valuetype [System.Numerics.Vectors]System.Numerics.Vector3 Program/'<>c__DisplayClass9_0'::three
    ldloc.0
    ldflda valuetype [System.Numerics.Vectors]System.Numerics.Vector3 Program/'<>c__DisplayClass9_0'::three
    ldc.i4.1
    ldc.r4 -0.5
    call instance void valuetype [System.Numerics.Vectors]System.Numerics.Vector3::set_Item(int32, float32)
    ldloc.0
    ldflda valuetype [System.Numerics.Vectors]System.Numerics.Vector3 Program/'<>c__DisplayClass9_0'::three
    ldflda float32 valuetype [System.Numerics.Vectors]System.Numerics.Vector3::Z
    dup
    ldind.r4
    ldc.r4 1.0
    add
    stind.r4
    ldloc.0
    ldc.i4.5
    newarr [System.Runtime]System.Single
    stfld float32[] Program/'<>c__DisplayClass9_0'::floats
    ldloc.0
    ldflda valuetype [System.Numerics.Vectors]System.Numerics.Vector3 Program/'<>c__DisplayClass9_0'::three
    ldloc.0
    ldfld float32[] Program/'<>c__DisplayClass9_0'::floats
    ldc.i4.1
    call instance void valuetype [System.Numerics.Vectors]System.Numerics.Vector3::CopyTo(float32[], int32)
    ldloca.s 1
    ldc.i4.3
    ldc.i4.4
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
    ldloca.s 1
    ldloc.0
    ldfld valuetype [System.Numerics.Vectors]System.Numerics.Vector3 Program/'<>c__DisplayClass9_0'::three
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<valuetype [System.Numerics.Vectors]System.Numerics.Vector3>(!!0)
    ldloca.s 1
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 1
    ldloc.0
    ldflda valuetype [System.Numerics.Vectors]System.Numerics.Vector3 Program/'<>c__DisplayClass9_0'::three
    ldstr "F2"
    call instance string valuetype [System.Numerics.Vectors]System.Numerics.Vector3::ToString(string)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    ldloca.s 1
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 1
    ldstr " "
    ldloc.0
    ldfld float32[] Program/'<>c__DisplayClass9_0'::floats
    call string [System.Runtime]System.String::Join<float32>(string, class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    ldloca.s 1
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 1
    ldloc.0
    ldflda valuetype [System.Numerics.Vectors]System.Numerics.Vector3 Program/'<>c__DisplayClass9_0'::three
    ldloc.0
    ldfld float32[] Program/'<>c__DisplayClass9_0'::floats
    ldc.i4.3
    call valuetype [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<float32>(!!0[], int32)
    call instance bool valuetype [System.Numerics.Vectors]System.Numerics.Vector3::TryCopyTo(valuetype [System.Runtime]System.Span`1<float32>)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    ldloca.s 1
    call instance string valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    call void [System.Console]System.Console::WriteLine(string)
    ldstr "Vector3 index"
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass9_0'::'<Floats>b__0'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    call void Program::Try(string, class [System.Runtime]System.Func`1<object>)
    ldstr "Vector4 of short span"
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass9_0'::'<Floats>b__1'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    call void Program::Try(string, class [System.Runtime]System.Func`1<object>)
    ret
  }

  .method private hidebysig static void Objects() {
    .maxstack 4
    .locals init ([0] object,
        [1] valuetype After`1<valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int32>>,
        [2] valuetype After`1<valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int32>>,
        [3] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler,
        [4] valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64`1<int32>,
        [5] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler,
        [6] valuetype After`1<valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int32>>,
        [7] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler)
    ldc.r8 (00 00 00 00 00 00 F8 FF) /* -nan */
    ldc.r8 0.0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<float64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(float64, float64)
    box valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<float64>
    stloc.0
    ldloca.s 3
    ldc.i4.3
    ldc.i4.4
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
    ldloca.s 3
    ldloc.0
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<object>(!!0)
    ldloca.s 3
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 3
    ldloc.0
    ldc.r8 (00 00 00 00 00 00 F8 FF) /* -nan */
    ldc.r8 (00 00 00 00 00 00 00 80) /* -0 */
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<float64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(float64, float64)
    box valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<float64>
    callvirt instance bool [System.Runtime]System.Object::Equals(object)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    ldloca.s 3
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 3
    ldloc.0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!0> valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64>::get_Zero()
    box valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64>
    callvirt instance bool [System.Runtime]System.Object::Equals(object)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    ldloca.s 3
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 3
    ldloc.0
    ldnull
    callvirt instance bool [System.Runtime]System.Object::Equals(object)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    ldloca.s 3
    call instance string valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    call void [System.Console]System.Console::WriteLine(string)
    ldc.i4.1
    ldc.i4.2
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64`1<int32> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64::Create(int32, int32)
    stloc.s 4
    ldloca.s 4
    constrained. valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64`1<int32>
    callvirt instance int32 [System.Runtime]System.Object::GetHashCode()
    ldc.i4.1
    ldc.i4.2
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64`1<int32> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64::Create(int32, int32)
    stloc.s 4
    ldloca.s 4
    constrained. valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64`1<int32>
    callvirt instance int32 [System.Runtime]System.Object::GetHashCode()
    ceq
    call void [System.Console]System.Console::WriteLine(bool)
    ldloca.s 5
    ldc.i4.2
    ldc.i4.3
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
    ldloca.s 5
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64`1<!0> valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64`1<int8>::get_AllBitsSet()
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64`1<int8>>(!!0)
    ldloca.s 5
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 5
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!0> valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<native uint>::get_AllBitsSet()
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<native uint>>(!!0)
    ldloca.s 5
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 5
    ldc.r4 1.0e+20
    ldc.r4 (00 00 80 FF) /* -inf */
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64`1<float32> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64::Create(float32, float32)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64`1<float32>>(!!0)
    ldloca.s 5
    call instance string valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    call void [System.Console]System.Console::WriteLine(string)
    ldloca.s 6
    initobj valuetype After`1<valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int32>>
    ldloca.s 6
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<!0> valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int32>::get_Indices()
    stfld !0 valuetype After`1<valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int32>>::second
    ldloc.s 6
    stloc.1
    ldloca.s 6
    initobj valuetype After`1<valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int32>>
    ldloca.s 6
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<!0> valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int32>::get_Indices()
    ldc.i4.7
    ldc.i4.0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<!!0> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256::WithElement<int32>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<!!0>, int32, !!0)
    stfld !0 valuetype After`1<valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int32>>::second
    ldloc.s 6
    stloc.2
    ldloca.s 7
    ldc.i4.1
    ldc.i4.2
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
    ldloca.s 7
    ldloca.s 1
    ldloc.1
    box valuetype After`1<valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int32>>
    constrained. valuetype After`1<valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int32>>
    callvirt instance bool [System.Runtime]System.Object::Equals(object)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    ldloca.s 7
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 7
    ldloca.s 1
    ldloc.2
    box valuetype After`1<valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int32>>
    constrained. valuetype After`1<valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int32>>
    callvirt instance bool [System.Runtime]System.Object::Equals(object)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    ldloca.s 7
    call instance string valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    call void [System.Console]System.Console::WriteLine(string)
    ret
  }

  .method private hidebysig static void Unsupported<T>() {
    .maxstack 3
    .locals init ([0] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler)
    ldloca.s 0
    ldc.i4.1
    ldc.i4.2
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
    ldloca.s 0
    call bool valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>::get_IsSupported()
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    ldloca.s 0
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 0
    call bool valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<!!0>::get_IsSupported()
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    ldloca.s 0
    call instance string valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    call void [System.Console]System.Console::WriteLine(string)
    ldstr "Count"
    ldsfld class [System.Runtime]System.Func`1<object> class Program/'<>c__11`1'<!!0>::'<>9__11_0'
    dup
    brtrue.s IL_005d
    pop
    ldsfld class Program/'<>c__11`1'<!0> class Program/'<>c__11`1'<!!0>::'<>9'
    ldftn instance object class Program/'<>c__11`1'<!!0>::'<Unsupported>b__11_0'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> class Program/'<>c__11`1'<!!0>::'<>9__11_0'
  IL_005d:
    call void Program::Try(string, class [System.Runtime]System.Func`1<object>)
    ldstr "Zero"
    ldsfld class [System.Runtime]System.Func`1<object> class Program/'<>c__11`1'<!!0>::'<>9__11_1'
    dup
    brtrue.s IL_0086
    pop
    ldsfld class Program/'<>c__11`1'<!0> class Program/'<>c__11`1'<!!0>::'<>9'
    ldftn instance object class Program/'<>c__11`1'<!!0>::'<Unsupported>b__11_1'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> class Program/'<>c__11`1'<!!0>::'<>9__11_1'
  IL_0086:
    call void Program::Try(string, class [System.Runtime]System.Func`1<object>)
    ldstr "Add"
    ldsfld class [System.Runtime]System.Func`1<object> class Program/'<>c__11`1'<!!0>::'<>9__11_2'
    dup
    brtrue.s IL_00af
    pop
    ldsfld class Program/'<>c__11`1'<!0> class Program/'<>c__11`1'<!!0>::'<>9'
    ldftn instance object class Program/'<>c__11`1'<!!0>::'<Unsupported>b__11_2'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> class Program/'<>c__11`1'<!!0>::'<>9__11_2'
  IL_00af:
    call void Program::Try(string, class [System.Runtime]System.Func`1<object>)
    ldstr "Create"
    ldsfld class [System.Runtime]System.Func`1<object> class Program/'<>c__11`1'<!!0>::'<>9__11_3'
    dup
    brtrue.s IL_00d8
    pop
    ldsfld class Program/'<>c__11`1'<!0> class Program/'<>c__11`1'<!!0>::'<>9'
    ldftn instance object class Program/'<>c__11`1'<!!0>::'<Unsupported>b__11_3'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> class Program/'<>c__11`1'<!!0>::'<>9__11_3'
  IL_00d8:
    call void Program::Try(string, class [System.Runtime]System.Func`1<object>)
    ldstr "As"
    ldsfld class [System.Runtime]System.Func`1<object> class Program/'<>c__11`1'<!!0>::'<>9__11_4'
    dup
    brtrue.s IL_0101
    pop
    ldsfld class Program/'<>c__11`1'<!0> class Program/'<>c__11`1'<!!0>::'<>9'
    ldftn instance object class Program/'<>c__11`1'<!!0>::'<Unsupported>b__11_4'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> class Program/'<>c__11`1'<!!0>::'<>9__11_4'
  IL_0101:
    call void Program::Try(string, class [System.Runtime]System.Func`1<object>)
    ret
  }

  .method private hidebysig static void Main() {
    .entrypoint
    call void Program::Layout()
    call void Program::Arrays()
    call void Program::Pointers()
    call void Program::VariableSize()
    call void Program::Floats()
    call void Program::Objects()
    call void Program::Unsupported<char>()
    call void Program::Unsupported<string>()
    call void Program::Unsupported<valuetype [System.Numerics.Vectors]System.Numerics.Vector2>()
    ret
  }

  .class nested private serializable sealed beforefieldinit '<>c' extends [System.Runtime]System.Object {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .field public static initonly class Program/'<>c' '<>9'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__6_0'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__6_1'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__6_2'
    .field public static class [System.Runtime]System.Action`1<int32[]> '<>9__6_15'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__6_3'
    .field public static class [System.Runtime]System.Action`1<int32[]> '<>9__6_16'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__6_4'
    .field public static class [System.Runtime]System.Action`1<int32[]> '<>9__6_17'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__6_5'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__6_6'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__6_7'
    .field public static class [System.Runtime]System.Action`1<int32[]> '<>9__6_18'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__6_8'
    .field public static class [System.Runtime]System.Action`1<int32[]> '<>9__6_19'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__6_9'
    .field public static class [System.Runtime]System.Action`1<int32[]> '<>9__6_20'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__6_10'
    .field public static class [System.Runtime]System.Action`1<int32[]> '<>9__6_21'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__6_11'

    .method private hidebysig static specialname rtspecialname void .cctor() {
      newobj instance void Program/'<>c'::.ctor()
      stsfld class Program/'<>c' Program/'<>c'::'<>9'
      ret
    }

    .method public hidebysig specialname rtspecialname instance void .ctor() {
      ldarg.0
      call instance void [System.Runtime]System.Object::.ctor()
      ret
    }

    .method assembly hidebysig instance object '<Arrays>b__6_0'() {
      ldc.i4.5
      call int32[] Program::Numbers(int32)
      call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create<int32>(!!0[])
      box valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32>
      ret
    }

    .method assembly hidebysig instance object '<Arrays>b__6_1'() {
      ldc.i4.3
      call int32[] Program::Numbers(int32)
      call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create<int32>(!!0[])
      box valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32>
      ret
    }

    .method assembly hidebysig instance object '<Arrays>b__6_2'() {
      ldnull
      call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create<int32>(!!0[])
      box valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32>
      ret
    }

    .method assembly hidebysig instance object '<Arrays>b__6_3'() {
      ldc.i4.s 9
      ldsfld class [System.Runtime]System.Action`1<int32[]> Program/'<>c'::'<>9__6_15'
      dup
      brtrue.s IL_0021
      pop
      ldsfld class Program/'<>c' Program/'<>c'::'<>9'
      ldftn instance void Program/'<>c'::'<Arrays>b__6_15'(int32[])
      newobj instance void class [System.Runtime]System.Action`1<int32[]>::.ctor(object, native int)
      dup
      stsfld class [System.Runtime]System.Action`1<int32[]> Program/'<>c'::'<>9__6_15'
    IL_0021:
      call string Program::Filled(int32, class [System.Runtime]System.Action`1<int32[]>)
      ret
    }

    .method assembly hidebysig instance void '<Arrays>b__6_15'(int32[] 'to') {
      call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<!0> valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int32>::get_Indices()
      ldarg.1
      call void [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256::CopyTo<int32>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<!!0>, !!0[])
      ret
    }

    .method assembly hidebysig instance object '<Arrays>b__6_4'() {
      ldc.i4.7
      ldsfld class [System.Runtime]System.Action`1<int32[]> Program/'<>c'::'<>9__6_16'
      dup
      brtrue.s IL_0020
      pop
      ldsfld class Program/'<>c' Program/'<>c'::'<>9'
      ldftn instance void Program/'<>c'::'<Arrays>b__6_16'(int32[])
      newobj instance void class [System.Runtime]System.Action`1<int32[]>::.ctor(object, native int)
      dup
      stsfld class [System.Runtime]System.Action`1<int32[]> Program/'<>c'::'<>9__6_16'
    IL_0020:
      call string Program::Filled(int32, class [System.Runtime]System.Action`1<int32[]>)
      ret
    }

    .method assembly hidebysig instance void '<Arrays>b__6_16'(int32[] 'to') {
      call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<!0> valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int32>::get_Indices()
      ldarg.1
      call void [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256::CopyTo<int32>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<!!0>, !!0[])
      ret
    }

    .method assembly hidebysig instance object '<Arrays>b__6_5'() {
      ldc.i4.1
      ldsfld class [System.Runtime]System.Action`1<int32[]> Program/'<>c'::'<>9__6_17'
      dup
      brtrue.s IL_0020
      pop
      ldsfld class Program/'<>c' Program/'<>c'::'<>9'
      ldftn instance void Program/'<>c'::'<Arrays>b__6_17'(int32[])
      newobj instance void class [System.Runtime]System.Action`1<int32[]>::.ctor(object, native int)
      dup
      stsfld class [System.Runtime]System.Action`1<int32[]> Program/'<>c'::'<>9__6_17'
    IL_0020:
      call string Program::Filled(int32, class [System.Runtime]System.Action`1<int32[]>)
      ret
    }

    .method assembly hidebysig instance void '<Arrays>b__6_17'(int32[] 'to') {
      call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64`1<!0> valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64`1<int32>::get_One()
      ldnull
      call void [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64::CopyTo<int32>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64`1<!!0>, !!0[])
      ret
    }

    .method assembly hidebysig instance object '<Arrays>b__6_6'() {
      ldc.i4.s 20
      call int32[] Program::Numbers(int32)
      ldc.i4.3
      call valuetype [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<int32>(!!0[], int32)
      call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
      call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512`1<!!0> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512::Create<int32>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
      box valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512`1<int32>
      ret
    }

    .method assembly hidebysig instance object '<Arrays>b__6_7'() {
      ldc.i4.s 20
      call int32[] Program::Numbers(int32)
      ldc.i4.5
      call valuetype [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<int32>(!!0[], int32)
      call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
      call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512`1<!!0> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512::Create<int32>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
      box valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512`1<int32>
      ret
    }

    .method assembly hidebysig instance object '<Arrays>b__6_8'() {
      ldc.i4.4
      ldsfld class [System.Runtime]System.Action`1<int32[]> Program/'<>c'::'<>9__6_18'
      dup
      brtrue.s IL_0020
      pop
      ldsfld class Program/'<>c' Program/'<>c'::'<>9'
      ldftn instance void Program/'<>c'::'<Arrays>b__6_18'(int32[])
      newobj instance void class [System.Runtime]System.Action`1<int32[]>::.ctor(object, native int)
      dup
      stsfld class [System.Runtime]System.Action`1<int32[]> Program/'<>c'::'<>9__6_18'
    IL_0020:
      call string Program::Filled(int32, class [System.Runtime]System.Action`1<int32[]>)
      ret
    }

    .method assembly hidebysig instance void '<Arrays>b__6_18'(int32[] 'to') {
      ldc.i4.7
      ldc.i4.8
      call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64`1<int32> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64::Create(int32, int32)
      ldarg.1
      ldc.i4.1
      call valuetype [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<int32>(!!0[], int32)
      call void [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64::CopyTo<int32>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64`1<!!0>, valuetype [System.Runtime]System.Span`1<!!0>)
      ret
    }

    .method assembly hidebysig instance object '<Arrays>b__6_9'() {
      ldc.i4.4
      ldsfld class [System.Runtime]System.Action`1<int32[]> Program/'<>c'::'<>9__6_19'
      dup
      brtrue.s IL_0020
      pop
      ldsfld class Program/'<>c' Program/'<>c'::'<>9'
      ldftn instance void Program/'<>c'::'<Arrays>b__6_19'(int32[])
      newobj instance void class [System.Runtime]System.Action`1<int32[]>::.ctor(object, native int)
      dup
      stsfld class [System.Runtime]System.Action`1<int32[]> Program/'<>c'::'<>9__6_19'
    IL_0020:
      call string Program::Filled(int32, class [System.Runtime]System.Action`1<int32[]>)
      ret
    }

    .method assembly hidebysig instance void '<Arrays>b__6_19'(int32[] 'to') {
      ldc.i4.7
      ldc.i4.8
      call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64`1<int32> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64::Create(int32, int32)
      ldarg.1
      ldc.i4.3
      call valuetype [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<int32>(!!0[], int32)
      call void [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64::CopyTo<int32>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64`1<!!0>, valuetype [System.Runtime]System.Span`1<!!0>)
      ret
    }

    .method assembly hidebysig instance object '<Arrays>b__6_10'() {
      ldc.i4.4
      ldsfld class [System.Runtime]System.Action`1<int32[]> Program/'<>c'::'<>9__6_20'
      dup
      brtrue.s IL_0020
      pop
      ldsfld class Program/'<>c' Program/'<>c'::'<>9'
      ldftn instance void Program/'<>c'::'<Arrays>b__6_20'(int32[])
      newobj instance void class [System.Runtime]System.Action`1<int32[]>::.ctor(object, native int)
      dup
      stsfld class [System.Runtime]System.Action`1<int32[]> Program/'<>c'::'<>9__6_20'
    IL_0020:
      call string Program::Filled(int32, class [System.Runtime]System.Action`1<int32[]>)
      ret
    }

    .method assembly hidebysig instance void '<Arrays>b__6_20'(int32[] 'to') {
      ldc.i4.7
      ldc.i4.8
      call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64`1<int32> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64::Create(int32, int32)
      ldarg.1
      ldc.i4.2
      call valuetype [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<int32>(!!0[], int32)
      call bool [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64::TryCopyTo<int32>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64`1<!!0>, valuetype [System.Runtime]System.Span`1<!!0>)
      call void [System.Console]System.Console::WriteLine(bool)
      ret
    }

    .method assembly hidebysig instance object '<Arrays>b__6_11'() {
      ldc.i4.4
      ldsfld class [System.Runtime]System.Action`1<int32[]> Program/'<>c'::'<>9__6_21'
      dup
      brtrue.s IL_0020
      pop
      ldsfld class Program/'<>c' Program/'<>c'::'<>9'
      ldftn instance void Program/'<>c'::'<Arrays>b__6_21'(int32[])
      newobj instance void class [System.Runtime]System.Action`1<int32[]>::.ctor(object, native int)
      dup
      stsfld class [System.Runtime]System.Action`1<int32[]> Program/'<>c'::'<>9__6_21'
    IL_0020:
      call string Program::Filled(int32, class [System.Runtime]System.Action`1<int32[]>)
      ret
    }

    .method assembly hidebysig instance void '<Arrays>b__6_21'(int32[] 'to') {
      ldc.i4.7
      ldc.i4.8
      call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64`1<int32> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64::Create(int32, int32)
      ldarg.1
      ldc.i4.3
      call valuetype [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<int32>(!!0[], int32)
      call bool [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64::TryCopyTo<int32>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64`1<!!0>, valuetype [System.Runtime]System.Span`1<!!0>)
      call void [System.Console]System.Console::WriteLine(bool)
      ret
    }
  }

  .class nested private serializable sealed beforefieldinit '<>c__11`1'<T> extends [System.Runtime]System.Object {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .field public static initonly class Program/'<>c__11`1'<!0> '<>9'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__11_0'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__11_1'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__11_2'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__11_3'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__11_4'

    .method private hidebysig static specialname rtspecialname void .cctor() {
      newobj instance void class Program/'<>c__11`1'<!0>::.ctor()
      stsfld class Program/'<>c__11`1'<!0> class Program/'<>c__11`1'<!0>::'<>9'
      ret
    }

    .method public hidebysig specialname rtspecialname instance void .ctor() {
      ldarg.0
      call instance void [System.Runtime]System.Object::.ctor()
      ret
    }

    .method assembly hidebysig instance object '<Unsupported>b__11_0'() {
      call int32 valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<!0>::get_Count()
      box [System.Runtime]System.Int32
      ret
    }

    .method assembly hidebysig instance object '<Unsupported>b__11_1'() {
      call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64`1<!0> valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64`1<!0>::get_Zero()
      box valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector64`1<!0>
      ret
    }

    .method assembly hidebysig instance object '<Unsupported>b__11_2'() {
      .maxstack 2
      .locals init ([0] valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!0>)
      ldloca.s 0
      initobj valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!0>
      ldloc.0
      ldloca.s 0
      initobj valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!0>
      ldloc.0
      call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!0> valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!0>::op_Addition(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!0>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!0>)
      box valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!0>
      ret
    }

    .method assembly hidebysig instance object '<Unsupported>b__11_3'() {
      .maxstack 1
      .locals init ([0] !0)
      ldloca.s 0
      initobj !0
      ldloc.0
      call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512`1<!!0> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512::Create<!0>(!!0)
      box valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector512`1<!0>
      ret
    }

    .method assembly hidebysig instance object '<Unsupported>b__11_4'() {
      call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!0> valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32>::get_Zero()
      call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!1> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::As<int32, !0>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>)
      box valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!0>
      ret
    }
  }

  .class nested private sealed beforefieldinit '<>c__DisplayClass6_0' extends [System.Runtime]System.Object {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .field public int32 start
    .field public class [System.Runtime]System.Action`1<int32[]> '<>9__14'

    .method public hidebysig specialname rtspecialname instance void .ctor() {
      ldarg.0
      call instance void [System.Runtime]System.Object::.ctor()
      ret
    }

    .method assembly hidebysig instance object '<Arrays>b__12'() {
      ldc.i4.6
      call int32[] Program::Numbers(int32)
      ldarg.0
      ldfld int32 Program/'<>c__DisplayClass6_0'::start
      call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create<int32>(!!0[], int32)
      box valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32>
      ret
    }

    .method assembly hidebysig instance object '<Arrays>b__13'() {
      .maxstack 4
      .locals init ([0] class [System.Runtime]System.Action`1<int32[]>)
      ldc.i4.6
      ldarg.0
      ldfld class [System.Runtime]System.Action`1<int32[]> Program/'<>c__DisplayClass6_0'::'<>9__14'
      dup
      brtrue.s IL_0020
      pop
      ldarg.0
      ldarg.0
      ldftn instance void Program/'<>c__DisplayClass6_0'::'<Arrays>b__14'(int32[])
      newobj instance void class [System.Runtime]System.Action`1<int32[]>::.ctor(object, native int)
      dup
      stloc.0
      stfld class [System.Runtime]System.Action`1<int32[]> Program/'<>c__DisplayClass6_0'::'<>9__14'
      ldloc.0
    IL_0020:
      call string Program::Filled(int32, class [System.Runtime]System.Action`1<int32[]>)
      ret
    }

    .method assembly hidebysig instance void '<Arrays>b__14'(int32[] 'to') {
      ldc.i4.s 9
      call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(int32)
      ldarg.1
      ldarg.0
      ldfld int32 Program/'<>c__DisplayClass6_0'::start
      call void [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::CopyTo<int32>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>, !!0[], int32)
      ret
    }
  }

  .class nested private sealed beforefieldinit '<>c__DisplayClass8_0' extends [System.Runtime]System.Object {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .field public int32 count

    .method public hidebysig specialname rtspecialname instance void .ctor() {
      ldarg.0
      call instance void [System.Runtime]System.Object::.ctor()
      ret
    }

    .method assembly hidebysig instance object '<VariableSize>b__0'() {
      .maxstack 3
      .locals init ([0] valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int32>)
      ldarg.0
      ldfld int32 Program/'<>c__DisplayClass8_0'::count
      call int32[] Program::Numbers(int32)
      newobj instance void valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int32>::.ctor(!0[])
      stloc.0
      ldloca.s 0
      ldarg.0
      ldfld int32 Program/'<>c__DisplayClass8_0'::count
      ldc.i4.1
      sub
      call instance !0 valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int32>::get_Item(int32)
      ldarg.0
      ldfld int32 Program/'<>c__DisplayClass8_0'::count
      ceq
      box [System.Runtime]System.Boolean
      ret
    }

    .method assembly hidebysig instance object '<VariableSize>b__1'() {
      .maxstack 2
      .locals init ([0] valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int32>)
      ldarg.0
      ldfld int32 Program/'<>c__DisplayClass8_0'::count
      ldc.i4.2
      add
      call int32[] Program::Numbers(int32)
      ldc.i4.2
      newobj instance void valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int32>::.ctor(!0[], int32)
      stloc.0
      ldloca.s 0
      ldc.i4.0
      call instance !0 valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int32>::get_Item(int32)
      box [System.Runtime]System.Int32
      ret
    }

    .method assembly hidebysig instance object '<VariableSize>b__2'() {
      .maxstack 2
      .locals init ([0] valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int32>)
      ldarg.0
      ldfld int32 Program/'<>c__DisplayClass8_0'::count
      ldc.i4.2
      add
      call int32[] Program::Numbers(int32)
      ldc.i4.3
      newobj instance void valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int32>::.ctor(!0[], int32)
      stloc.0
      ldloca.s 0
      ldc.i4.0
      call instance !0 valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int32>::get_Item(int32)
      box [System.Runtime]System.Int32
      ret
    }

    .method assembly hidebysig instance object '<VariableSize>b__3'() {
      .maxstack 2
      .locals init ([0] valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int32>)
      ldarg.0
      ldfld int32 Program/'<>c__DisplayClass8_0'::count
      ldc.i4.1
      add
      call int32[] Program::Numbers(int32)
      ldc.i4.1
      call valuetype [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<int32>(!!0[], int32)
      call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
      newobj instance void valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int32>::.ctor(valuetype [System.Runtime]System.ReadOnlySpan`1<!0>)
      stloc.0
      ldloca.s 0
      ldc.i4.1
      call instance !0 valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int32>::get_Item(int32)
      box [System.Runtime]System.Int32
      ret
    }

    .method assembly hidebysig instance object '<VariableSize>b__4'() {
      ldc.i4.4
      ldarg.0
      ldfld int32 Program/'<>c__DisplayClass8_0'::count
      mul
      ldc.i4.1
      sub
      newarr [System.Runtime]System.Byte
      call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>::op_Implicit(!0[])
      newobj instance void valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int32>::.ctor(valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>)
      box valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<int32>
      ret
    }
  }

  .class nested private sealed beforefieldinit '<>c__DisplayClass9_0' extends [System.Runtime]System.Object {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .field public valuetype [System.Numerics.Vectors]System.Numerics.Vector3 three
    .field public float32[] floats

    .method public hidebysig specialname rtspecialname instance void .ctor() {
      ldarg.0
      call instance void [System.Runtime]System.Object::.ctor()
      ret
    }

    .method assembly hidebysig instance object '<Floats>b__0'() {
      .maxstack 4
      .locals init ([0] float32)
      ldarg.0
      ldflda valuetype [System.Numerics.Vectors]System.Numerics.Vector3 Program/'<>c__DisplayClass9_0'::three
      ldc.i4.3
      ldc.r4 0.0
      dup
      stloc.0
      call instance void valuetype [System.Numerics.Vectors]System.Numerics.Vector3::set_Item(int32, float32)
      ldloc.0
      box [System.Runtime]System.Single
      ret
    }

    .method assembly hidebysig instance object '<Floats>b__1'() {
      ldarg.0
      ldfld float32[] Program/'<>c__DisplayClass9_0'::floats
      ldc.i4.2
      call valuetype [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<float32>(!!0[], int32)
      call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<float32>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
      newobj instance void valuetype [System.Numerics.Vectors]System.Numerics.Vector4::.ctor(valuetype [System.Runtime]System.ReadOnlySpan`1<float32>)
      box valuetype [System.Numerics.Vectors]System.Numerics.Vector4
      ret
    }
  }
}

.class sealed '<PrivateImplementationDetails>' extends [System.Runtime]System.Object {
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
  .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=24' '3258B798C3437B2633CB794B49FE162145D632896B42F1125F580DA32E4AEDBB' at D_0
  .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16' AD73B9ACD6E4A74B2F5BB5386658CE3BB146CD040A1867646AB3B973FB6632B1 at D_1

  .class nested assembly explicit sealed '__StaticArrayInitTypeSize=16' extends [System.Runtime]System.ValueType {
    .pack 1
    .size 16
  }

  .class nested assembly explicit sealed '__StaticArrayInitTypeSize=24' extends [System.Runtime]System.ValueType {
    .pack 1
    .size 24
  }
}

.data D_0 = bytearray (FF FF FF FF 00 00 00 00 02 00 00 00 03 00 00 00 06 00 00 00 07 00 00 00)
.data D_1 = bytearray (00 00 80 3F 00 00 00 40 00 00 40 40 00 00 80 40)
