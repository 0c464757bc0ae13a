.assembly extern System.Runtime {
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
.assembly ref_structs {
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = (01 00 08 00 00 00 00 00)
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = (
      01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78 63 65 70 74 69 6F 6E 54
      68 72 6F 77 73 01)
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = (01 00 02 00 00 00 00 00)
  .permissionset reqmin = {[System.Runtime]System.Security.Permissions.SecurityPermissionAttribute = {
      property bool 'SkipVerification' = bool(true)}}
}
.module ref_structs.exe
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = (01 00 00 00)
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = (01 00 0B 00 00 00 00 00)

.class interface abstract beforefieldinit ICounter {
  .method public hidebysig newslot abstract virtual instance int32 Next() {}
}

.class sequential sealed beforefieldinit Counter extends [System.Runtime]System.ValueType
    implements ICounter {
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsByRefLikeAttribute::.ctor() = (01 00 00 00)
  .custom instance void [System.Runtime]System.ObsoleteAttribute::.ctor(string, bool) = (
      01 00 52 54 79 70 65 73 20 77 69 74 68 20 65 6D 62 65 64 64 65 64 20 72
      65 66 65 72 65 6E 63 65 73 20 61 72 65 20 6E 6F 74 20 73 75 70 70 6F 72
      74 65 64 20 69 6E 20 74 68 69 73 20 76 65 72 73 69 6F 6E 20 6F 66 20 79
      6F 75 72 20 63 6F 6D 70 69 6C 65 72 2E 01 00 00)
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerFeatureRequiredAttribute::.ctor(string) = (01 00 0A 52 65 66 53 74 72 75 63 74 73 00 00)
  .field public int32& Count

  .method public hidebysig specialname rtspecialname instance void .ctor(int32& count) {
    ldarg.0
    ldarg.1
    stfld int32& Counter::Count
    ret
  }

  .method public hidebysig newslot virtual final instance int32 Next() {
    .maxstack 3
    .locals init ([0] int32)
    ldarg.0
    ldfld int32& Counter::Count
    ldarg.0
    ldfld int32& Counter::Count
    ldind.i4
    ldc.i4.1
    add
    stloc.0
    ldloc.0
    stind.i4
    ldloc.0
    ret
  }
}

.class sequential sealed beforefieldinit Holder`1<byreflike T> extends [System.Runtime]System.ValueType {
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsByRefLikeAttribute::.ctor() = (01 00 00 00)
  .custom instance void [System.Runtime]System.ObsoleteAttribute::.ctor(string, bool) = (
      01 00 52 54 79 70 65 73 20 77 69 74 68 20 65 6D 62 65 64 64 65 64 20 72
      65 66 65 72 65 6E 63 65 73 20 61 72 65 20 6E 6F 74 20 73 75 70 70 6F 72
      74 65 64 20 69 6E 20 74 68 69 73 20 76 65 72 73 69 6F 6E 20 6F 66 20 79
      6F 75 72 20 63 6F 6D 70 69 6C 65 72 2E 01 00 00)
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerFeatureRequiredAttribute::.ctor(string) = (01 00 0A 52 65 66 53 74 72 75 63 74 73 00 00)
  .field public !0 Value
}

.class sequential sealed beforefieldinit Seeded extends [System.Runtime]System.ValueType {
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsByRefLikeAttribute::.ctor() = (01 00 00 00)
  .custom instance void [System.Runtime]System.ObsoleteAttribute::.ctor(string, bool) = (
      01 00 52 54 79 70 65 73 20 77 69 74 68 20 65 6D 62 65 64 64 65 64 20 72
      65 66 65 72 65 6E 63 65 73 20 61 72 65 20 6E 6F 74 20 73 75 70 70 6F 72
      74 65 64 20 69 6E 20 74 68 69 73 20 76 65 72 73 69 6F 6E 20 6F 66 20 79
      6F 75 72 20 63 6F 6D 70 69 6C 65 72 2E 01 00 00)
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerFeatureRequiredAttribute::.ctor(string) = (01 00 0A 52 65 66 53 74 72 75 63 74 73 00 00)
  .field public int32 Seed

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ldarg.0
    ldc.i4.s 9
    stfld int32 Seeded::Seed
    ret
  }
}

.class sequential sealed beforefieldinit Slot`1<T> extends [System.Runtime]System.ValueType {
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsByRefLikeAttribute::.ctor() = (01 00 00 00)
  .custom instance void [System.Runtime]System.ObsoleteAttribute::.ctor(string, bool) = (
      01 00 52 54 79 70 65 73 20 77 69 74 68 20 65 6D 62 65 64 64 65 64 20 72
      65 66 65 72 65 6E 63 65 73 20 61 72 65 20 6E 6F 74 20 73 75 70 70 6F 72
      74 65 64 20 69 6E 20 74 68 69 73 20 76 65 72 73 69 6F 6E 20 6F 66 20 79
      6F 75 72 20 63 6F 6D 70 69 6C 65 72 2E 01 00 00)
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerFeatureRequiredAttribute::.ctor(string) = (01 00 0A 52 65 66 53 74 72 75 63 74 73 00 00)
  .field public uint8 Tag
  .field public !0& Target
}

.class sequential sealed beforefieldinit Five`1<T> extends [System.Runtime]System.ValueType {
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = (01 00 05 00 00 00 00 00)
  .field private !0 first
}

.class sequential sealed beforefieldinit Rows extends [System.Runtime]System.ValueType {
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = (01 00 03 00 00 00 00 00)
  .field private valuetype [System.Runtime]System.ValueTuple`2<uint8, string> first
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.TupleElementNamesAttribute::.ctor(string[]) = (01 00 02 00 00 00 03 54 61 67 04 54 65 78 74 00 00)
}

.class beforefieldinit Table extends [System.Runtime]System.Object {
  .field public valuetype Rows Rows
  .field public valuetype Five`1<valuetype Five`1<int16>> Grid

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ret
  }
}

.class beforefieldinit Animal extends [System.Runtime]System.Object {
  .method public hidebysig newslot virtual instance object Twin() {
    ldstr "animal"
    ret
  }

  .method public hidebysig newslot specialname virtual instance class Animal get_Self() {
    ldarg.0
    ret
  }

  .method public hidebysig newslot virtual instance object Wrap<T>(!!0 'value') {
    ldarg.1
    box !!0
    ret
  }

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ret
  }

  .property instance class Animal Self() {
    .get instance class Animal Animal::get_Self()
  }
}

.class beforefieldinit Cat extends Animal {
  .method public hidebysig newslot virtual instance class [System.Runtime]System.IComparable Twin() {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.PreserveBaseOverridesAttribute::.ctor() = (01 00 00 00)
    .override method instance object Animal::Twin()
    ldstr "cat"
    ret
  }

  .method public hidebysig newslot specialname virtual instance class Cat get_Self() {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.PreserveBaseOverridesAttribute::.ctor() = (01 00 00 00)
    .override method instance class Animal Animal::get_Self()
    ldarg.0
    ret
  }

  .method public hidebysig newslot virtual instance !!0[] Wrap<T>(!!0 'value') {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.PreserveBaseOverridesAttribute::.ctor() = (01 00 00 00)
    .override method instance object Animal::Wrap<[1]>(!!0)
    ldc.i4.1
    newarr !!0
    dup
    ldc.i4.0
    ldarg.1
    stelem !!0
    ret
  }

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void Animal::.ctor()
    ret
  }

  .property instance class Cat Self() {
    .get instance class Cat Cat::get_Self()
  }
}

.class beforefieldinit Tabby extends Cat {
  .method public hidebysig virtual instance class [System.Runtime]System.IComparable Twin() {
    ldstr "tabby"
    ret
  }

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void Cat::.ctor()
    ret
  }
}

.class beforefieldinit Kitten extends Tabby {
  .method public hidebysig newslot virtual instance string Twin() {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.PreserveBaseOverridesAttribute::.ctor() = (01 00 00 00)
    .override method instance class [System.Runtime]System.IComparable Tabby::Twin()
    ldstr "kitten"
    ret
  }

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void Tabby::.ctor()
    ret
  }
}

.class abstract sealed beforefieldinit Program extends [System.Runtime]System.Object {
  .method private hidebysig static int32 Twice<byreflike (ICounter) T>(!!0 counter) {
    ldarga.s counter
    constrained. !!0
    callvirt instance int32 ICounter::Next()
    ldarga.s counter
    constrained. !!0
    callvirt instance int32 ICounter::Next()
    add
    ret
  }

  .method private hidebysig static bool IsNull<byreflike T>(!!0 'value') {
    ldarg.0
    box !!0
    brtrue.s IL_000a
    ldc.i4.1
    ret
  IL_000a:
    ldc.i4.0
    ret
  }

  .method private hidebysig static string Kind<byreflike T>(!!0 'value') {
    ldarg.0
    box !!0
    brfalse.s IL_0025
    ldtoken !!0
    call class [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle(valuetype [System.Runtime]System.RuntimeTypeHandle)
    callvirt instance bool [System.Runtime]System.Type::get_IsByRefLike()
    brtrue.s IL_001f
    ldstr "heap"
    ret
  IL_001f:
    ldstr "stack"
    ret
  IL_0025:
    ldstr "null"
    ret
  }

  .method private hidebysig static !!0 Through<byreflike T>(!!0 'value') {
    .maxstack 2
    .locals init ([0] valuetype Holder`1<!!0>)
    ldloca.s 0
    initobj valuetype Holder`1<!!0>
    ldloca.s 0
    ldarg.0
    stfld !0 valuetype Holder`1<!!0>::Value
    ldloc.0
    ldfld !0 valuetype Holder`1<!!0>::Value
    ret
  }

  .method private hidebysig static !!0 New<byreflike .ctor T>() {
    call !!0 [System.Runtime]System.Activator::CreateInstance<!!0>()
    ret
  }

  .method private hidebysig static bool Points<byreflike T>() {
    call bool [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::IsReferenceOrContainsReferences<!!0>()
    ret
  }

  .method private hidebysig static void Churn() {
    .maxstack 2
    .locals init ([0] int32)
    ldc.i4.0
    stloc.0
    br.s IL_0013
  IL_0004:
    ldc.i4.4
    newarr [System.Runtime]System.Int32
    call void [System.Runtime]System.GC::KeepAlive(object)
    ldloc.0
    ldc.i4.1
    add
    stloc.0
  IL_0013:
    ldloc.0
    ldc.i4.s 20
    blt.s IL_0004
    call void [System.Runtime]System.GC::Collect()
    ret
  }

  .method private hidebysig static void Main() {
    .entrypoint
    .maxstack 5
    .locals init ([0] int32, [1] valuetype Counter, [2] class Table, [3] valuetype Rows,
        [4] valuetype Slot`1<string>, [5] valuetype Five`1<int32>,
        [6] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler,
        [7] valuetype Counter,
        [8] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler,
        [9] valuetype [System.Runtime]System.Nullable`1<int32>,
        [10] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler,
        [11] valuetype Counter, [12] int32,
        [13] valuetype [System.Runtime]System.Span`1<valuetype [System.Runtime]System.ValueTuple`2<uint8, string>>,
        [14] int32, [15] valuetype [System.Runtime]System.Span`1<valuetype Five`1<int16>>,
        [16] valuetype [System.Runtime]System.Span`1<int16>, [17] valuetype Slot`1<string>,
        [18] valuetype Rows&, [19] int32, [20] valuetype [System.Runtime]System.Span`1<int32>,
        [21] valuetype [System.Runtime]System.Span`1<int32>,
        [22] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler,
        [23] class Animal[], [24] class Animal,
        [25] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler)
    ldc.i4.1
    stloc.0
    ldloca.s 0
    newobj instance void Counter::.ctor(int32&)
    stloc.1
    ldloca.s 6
    ldc.i4.4
    ldc.i4.5
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
    ldloca.s 6
    ldloc.1
    call int32 Program::Twice<valuetype Counter>(!!0)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    ldloca.s 6
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 6
    ldloc.0
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    ldloca.s 6
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 6
    ldloc.1
    call !!0 Program::Through<valuetype Counter>(!!0)
    stloc.s 7
    ldloca.s 7
    call instance int32 Counter::Next()
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    ldloca.s 6
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 6
    ldloc.1
    call bool Program::IsNull<valuetype Counter>(!!0)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    ldloca.s 6
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 6
    ldnull
    call bool Program::IsNull<string>(!!0)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    ldloca.s 6
    call instance string valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    call void [System.Console]System.Console::WriteLine(string)
    ldloca.s 8
    ldc.i4.4
    ldc.i4.5
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
    ldloca.s 8
    ldloc.1
    call string Program::Kind<valuetype Counter>(!!0)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    ldloca.s 8
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 8
    ldstr "text"
    call valuetype [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    call string Program::Kind<valuetype [System.Runtime]System.ReadOnlySpan`1<char>>(!!0)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    ldloca.s 8
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 8
    ldc.i4.1
    call string Program::Kind<int32>(!!0)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    ldloca.s 8
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 8
    ldloca.s 9
    initobj valuetype [System.Runtime]System.Nullable`1<int32>
    ldloc.s 9
    call string Program::Kind<valuetype [System.Runtime]System.Nullable`1<int32>>(!!0)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    ldloca.s 8
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 8
    call int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<valuetype Slot`1<int64>>()
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    ldloca.s 8
    call instance string valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    call void [System.Console]System.Console::WriteLine(string)
    ldloca.s 10
    ldc.i4.4
    ldc.i4.5
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
    ldloca.s 10
    call !!0 Program::New<valuetype Seeded>()
    ldfld int32 Seeded::Seed
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    ldloca.s 10
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 10
    call !!0 Program::New<valuetype Slot`1<int32>>()
    ldfld uint8 valuetype Slot`1<int32>::Tag
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<uint8>(!!0)
    ldloca.s 10
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 10
    call bool Program::Points<valuetype Seeded>()
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    ldloca.s 10
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 10
    call bool Program::Points<valuetype Holder`1<valuetype Counter>>()
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    ldloca.s 10
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 10
    call bool Program::Points<valuetype [System.Runtime]System.Span`1<int32>>()
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    ldloca.s 10
    call instance string valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    call void [System.Console]System.Console::WriteLine(string)
    ldloca.s 1
    ldc.i4.2
    newarr [System.Runtime]System.Int32
    dup
    ldc.i4.0
    ldc.i4.s 10
    stelem.i4
    dup
    ldc.i4.1
    ldc.i4.s 20
    stelem.i4
    ldc.i4.1
    ldelema [System.Runtime]System.Int32
    stfld int32& Counter::Count
    call void Program::Churn()
    ldloca.s 1
    call instance int32 Counter::Next()
    call void [System.Console]System.Console::WriteLine(int32)
    ldsfld class [System.Runtime]System.Func`2<valuetype [System.Runtime]System.ReadOnlySpan`1<char>, int32> Program/'<>c'::'<>9__7_0'
    dup
    brtrue.s IL_0203
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance int32 Program/'<>c'::'<Main>b__7_0'(valuetype [System.Runtime]System.ReadOnlySpan`1<char>)
    newobj instance void class [System.Runtime]System.Func`2<valuetype [System.Runtime]System.ReadOnlySpan`1<char>, int32>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`2<valuetype [System.Runtime]System.ReadOnlySpan`1<char>, int32> Program/'<>c'::'<>9__7_0'
  IL_0203:
    ldstr "four"
    call valuetype [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    callvirt instance !1 class [System.Runtime]System.Func`2<valuetype [System.Runtime]System.ReadOnlySpan`1<char>, int32>::Invoke(!0)
    call void [System.Console]System.Console::WriteLine(int32)
    .try {
      ldloca.s 11
      dup
      initobj Counter
      call instance int32 Counter::Next()
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_0239
    } catch [System.Runtime]System.NullReferenceException {
      pop
      ldstr "null ref field"
      call void [System.Console]System.Console::WriteLine(string)
      leave.s IL_0239
    }
  IL_0239:
    newobj instance void Table::.ctor()
    stloc.2
    ldc.i4.0
    stloc.s 12
    br.s IL_027f
  IL_0244:
    ldloc.2
    ldflda valuetype Rows Table::Rows
    ldc.i4.3
    call valuetype [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<valuetype Rows, valuetype [System.Runtime]System.ValueTuple`2<uint8, string>>(!!0&, int32)
    stloc.s 13
    ldloca.s 13
    ldloc.s 12
    call instance !0& valuetype [System.Runtime]System.Span`1<valuetype [System.Runtime]System.ValueTuple`2<uint8, string>>::get_Item(int32)
    ldloc.s 12
    conv.u1
    ldstr "row "
    ldloca.s 12
    call instance string [System.Runtime]System.Int32::ToString()
    call string [System.Runtime]System.String::Concat(string, string)
    newobj instance void valuetype [System.Runtime]System.ValueTuple`2<uint8, string>::.ctor(!0, !1)
    stobj valuetype [System.Runtime]System.ValueTuple`2<uint8, string>
    ldloc.s 12
    ldc.i4.1
    add
    stloc.s 12
  IL_027f:
    ldloc.s 12
    ldc.i4.3
    blt.s IL_0244
    ldc.i4.0
    stloc.s 14
    br.s IL_02bf
  IL_0289:
    ldloc.2
    ldflda valuetype Five`1<valuetype Five`1<int16>> Table::Grid
    ldc.i4.5
    call valuetype [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<valuetype Five`1<valuetype Five`1<int16>>, valuetype Five`1<int16>>(!!0&, int32)
    stloc.s 15
    ldloca.s 15
    ldloc.s 14
    ldc.i4.5
    div
    call instance !0& valuetype [System.Runtime]System.Span`1<valuetype Five`1<int16>>::get_Item(int32)
    ldc.i4.5
    call valuetype [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<valuetype Five`1<int16>, int16>(!!0&, int32)
    stloc.s 16
    ldloca.s 16
    ldloc.s 14
    ldc.i4.5
    rem
    call instance !0& valuetype [System.Runtime]System.Span`1<int16>::get_Item(int32)
    ldloc.s 14
    conv.i2
    stind.i2
    ldloc.s 14
    ldc.i4.1
    add
    stloc.s 14
  IL_02bf:
    ldloc.s 14
    ldc.i4.s 25
    blt.s IL_0289
    call void Program::Churn()
    ldloc.2
    ldfld valuetype Rows Table::Rows
    stloc.3
    ldloca.s 17
    initobj valuetype Slot`1<string>
    ldloca.s 17
    ldloca.s 3
    ldc.i4.2
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype Rows, valuetype [System.Runtime]System.ValueTuple`2<uint8, string>>(!!0&, int32)
    ldflda !1 valuetype [System.Runtime]System.ValueTuple`2<uint8, string>::Item2
    stfld !0& valuetype Slot`1<string>::Target
    ldloc.s 17
    stloc.s 4
    ldloca.s 4
    ldfld !0& valuetype Slot`1<string>::Target
    dup
    ldind.ref
    ldstr "!"
    call string [System.Runtime]System.String::Concat(string, string)
    stind.ref
    ldloca.s 3
    stloc.s 18
    ldc.i4.0
    stloc.s 19
    br.s IL_032c
  IL_030e:
    ldloc.s 18
    ldloc.s 19
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype Rows, valuetype [System.Runtime]System.ValueTuple`2<uint8, string>>(!!0&, int32)
    ldobj valuetype [System.Runtime]System.ValueTuple`2<uint8, string>
    box valuetype [System.Runtime]System.ValueTuple`2<uint8, string>
    call void [System.Console]System.Console::WriteLine(object)
    ldloc.s 19
    ldc.i4.1
    add
    stloc.s 19
  IL_032c:
    ldloc.s 19
    ldc.i4.3
    blt.s IL_030e
    ldloca.s 5
    initobj valuetype Five`1<int32>
    ldloca.s 5
    ldc.i4.5
    call valuetype [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<valuetype Five`1<int32>, int32>(!!0&, int32)
    stloc.s 20
    ldloca.s 20
    ldc.i4.1
    ldc.i4.3
    call instance valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::Slice(int32, int32)
    stloc.s 21
    ldloca.s 21
    ldloc.0
    call instance void valuetype [System.Runtime]System.Span`1<int32>::Fill(!0)
    ldloca.s 22
    ldc.i4.2
    ldc.i4.3
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
    ldloca.s 22
    ldloc.2
    ldflda valuetype Five`1<valuetype Five`1<int16>> Table::Grid
    ldc.i4.4
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype Five`1<valuetype Five`1<int16>>, valuetype Five`1<int16>>(!!0&, int32)
    ldc.i4.3
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype Five`1<int16>, int16>(!!0&, int32)
    ldind.i2
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int16>(!!0)
    ldloca.s 22
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 22
    call int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<valuetype Five`1<valuetype Five`1<int16>>>()
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    ldloca.s 22
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 22
    ldstr ","
    ldloca.s 5
    ldc.i4.5
    call valuetype [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<valuetype Five`1<int32>, int32>(!!0&, int32)
    stloc.s 21
    ldloca.s 21
    call instance !0[] valuetype [System.Runtime]System.Span`1<int32>::ToArray()
    call string [System.Runtime]System.String::Join<int32>(string, class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    ldloca.s 22
    call instance string valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    call void [System.Console]System.Console::WriteLine(string)
    .try {
      ldloca.s 5
      ldc.i4.5
      call valuetype [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<valuetype Five`1<int32>, int32>(!!0&, int32)
      stloc.s 21
      ldloca.s 21
      ldloc.0
      ldc.i4.1
      add
      call instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
      ldc.i4.1
      stind.i4
      leave.s IL_03f0
    } catch [System.Runtime]System.IndexOutOfRangeException {
      pop
      ldstr "beyond the inline array"
      call void [System.Console]System.Console::WriteLine(string)
      leave.s IL_03f0
    }
  IL_03f0:
    ldc.i4.4
    newarr Animal
    dup
    ldc.i4.0
    newobj instance void Animal::.ctor()
    stelem.ref
    dup
    ldc.i4.1
    newobj instance void Cat::.ctor()
    stelem.ref
    dup
    ldc.i4.2
    newobj instance void Tabby::.ctor()
    stelem.ref
    dup
    ldc.i4.3
    newobj instance void Kitten::.ctor()
    stelem.ref
    stloc.s 23
    ldc.i4.0
    stloc.s 19
    br IL_04ca
  IL_0420:
    ldloc.s 23
    ldloc.s 19
    ldelem.ref
    stloc.s 24
    ldloca.s 25
    ldc.i4.4
    ldc.i4.5
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
    ldloca.s 25
    ldloc.s 24
    callvirt instance object Animal::Twin()
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<object>(!!0)
    ldloca.s 25
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 25
    ldloc.s 24
    isinst Cat
    dup
    brtrue.s IL_045a
    pop
    ldnull
    br.s IL_045f
  IL_045a:
    callvirt instance class [System.Runtime]System.IComparable Cat::Twin()
  IL_045f:
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<class [System.Runtime]System.IComparable>(!!0)
    ldloca.s 25
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 25
    ldloc.s 24
    callvirt instance class Animal Animal::get_Self()
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<class Animal>(!!0)
    ldloca.s 25
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 25
    ldloc.s 24
    ldc.i4.1
    callvirt instance object Animal::Wrap<int32>(!!0)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<object>(!!0)
    ldloca.s 25
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 25
    ldloc.s 24
    ldstr "a"
    callvirt instance object Animal::Wrap<string>(!!0)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<object>(!!0)
    ldloca.s 25
    call instance string valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    call void [System.Console]System.Console::WriteLine(string)
    ldloc.s 19
    ldc.i4.1
    add
    stloc.s 19
  IL_04ca:
    ldloc.s 19
    ldloc.s 23
    ldlen
    conv.i4
    blt IL_0420
    ret
  }

  .class nested private serializable sealed beforefieldinit '<>c' extends [System.Runtime]System.Object {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .field public static initonly class Program/'<>c' '<>9'
    .field public static class [System.Runtime]System.Func`2<valuetype [System.Runtime]System.ReadOnlySpan`1<char>, int32> '<>9__7_0'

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

    .method assembly hidebysig instance int32 '<Main>b__7_0'(valuetype [System.Runtime]System.ReadOnlySpan`1<char> text) {
      ldarga.s text
      call instance int32 valuetype [System.Runtime]System.ReadOnlySpan`1<char>::get_Length()
      ret
    }
  }
}

.class sealed '<PrivateImplementationDetails>' extends [System.Runtime]System.Object {
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)

  .method assembly hidebysig static valuetype [System.Runtime]System.Span`1<!!1> InlineArrayAsSpan<TBuffer, TElement>(!!0& buffer, int32 length) {
    ldarg.0
    call !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<!!0, !!1>(!!0&)
    ldarg.1
    call valuetype [System.Runtime]System.Span`1<!!0> [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::CreateSpan<!!1>(!!0&, int32)
    ret
  }

  .method assembly hidebysig static !!1& InlineArrayElementRef<TBuffer, TElement>(!!0& buffer, int32 index) {
    ldarg.0
    call !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<!!0, !!1>(!!0&)
    ldarg.1
    call !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<!!1>(!!0&, int32)
    ret
  }
}
