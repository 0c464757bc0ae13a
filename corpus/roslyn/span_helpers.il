.assembly extern System.Runtime {
  .ver 10:0:0:0
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A)
}
.assembly extern System.Collections {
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
.assembly extern System.Runtime.InteropServices {
  .ver 10:0:0:0
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A)
}
.assembly extern System.Threading {
  .ver 10:0:0:0
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A)
}
.assembly span_helpers {
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = (01 00 08 00 00 00 00 00)
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = (
      01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78 63 65 70 74 69 6F 6E 54
      68 72 6F 77 73 01)
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = (01 00 02 00 00 00 00 00)
  .permissionset reqmin = {[System.Runtime]System.Security.Permissions.SecurityPermissionAttribute = {
      property bool 'SkipVerification' = bool(true)}}
}
.module span_helpers.exe
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = (01 00 00 00)
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = (01 00 0B 00 00 00 00 00)

.class abstract sealed beforefieldinit Program extends [System.Runtime]System.Object {
  .method private hidebysig static specialname valuetype [System.Runtime]System.ReadOnlySpan`1<int32> get_Primes() {
    ldtoken field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=24_Align=4' '<PrivateImplementationDetails>'::'0C37E44615E63137208649B8EF4AB29A1B5D767208D116B8718525FF4BACEA414'
    call valuetype [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::CreateSpan<int32>(valuetype [System.Runtime]System.RuntimeFieldHandle)
    ret
  }

  .method private hidebysig static void Line(object[] items) {
    .param [1]
    .custom instance void [System.Runtime]System.ParamArrayAttribute::.ctor() = (01 00 00 00)
    ldstr " "
    ldarg.0
    call string [System.Runtime]System.String::Join(string, object[])
    call void [System.Console]System.Console::WriteLine(string)
    ret
  }

  .method private hidebysig static string Failure(class [System.Runtime]System.Action action) {
    .maxstack 1
    .locals init ([0] string)
    .try {
      ldarg.0
      callvirt instance void [System.Runtime]System.Action::Invoke()
      ldstr "none"
      stloc.0
      leave.s IL_001b
    } catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
      callvirt instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
      stloc.0
      leave.s IL_001b
    }
  IL_001b:
    ldloc.0
    ret
  }

  .method private hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype [System.Runtime]System.ReadOnlySpan`1<char>,
        [1] valuetype [System.Runtime]System.Span`1<uint8>, [2] int32,
        [3] class [System.Collections]System.Collections.Generic.List`1<int32>,
        [4] valuetype Program/DayOfWeekend,
        [5] valuetype [System.Runtime]System.ReadOnlySpan`1<int32>,
        [6] valuetype [System.Runtime]System.StringComparison[], [7] int32,
        [8] valuetype [System.Runtime]System.StringComparison,
        [9] valuetype [System.Runtime]System.Span`1<int16>)
    ldc.i4.s 13
    newarr [System.Runtime]System.Object
    dup
    ldc.i4.0
    call valuetype [System.Runtime]System.ReadOnlySpan`1<int32> Program::get_Primes()
    ldtoken field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=8_Align=4' '<PrivateImplementationDetails>'::'3BEF0A2046CB11657D84C349DB486A46DB5FDDA37C799F4AAA7A139ED0A32ECE4'
    call valuetype [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::CreateSpan<int32>(valuetype [System.Runtime]System.RuntimeFieldHandle)
    call int32 [System.Memory]System.MemoryExtensions::IndexOf<int32>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>, valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
    box [System.Runtime]System.Int32
    stelem.ref
    dup
    ldc.i4.1
    call valuetype [System.Runtime]System.ReadOnlySpan`1<int32> Program::get_Primes()
    ldtoken field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=8_Align=4' '<PrivateImplementationDetails>'::'3BEF0A2046CB11657D84C349DB486A46DB5FDDA37C799F4AAA7A139ED0A32ECE4'
    call valuetype [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::CreateSpan<int32>(valuetype [System.Runtime]System.RuntimeFieldHandle)
    call int32 [System.Memory]System.MemoryExtensions::LastIndexOf<int32>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>, valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
    box [System.Runtime]System.Int32
    stelem.ref
    dup
    ldc.i4.2
    call valuetype [System.Runtime]System.ReadOnlySpan`1<int32> Program::get_Primes()
    ldc.i4.3
    call int32 [System.Memory]System.MemoryExtensions::LastIndexOf<int32>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>, !!0)
    box [System.Runtime]System.Int32
    stelem.ref
    dup
    ldc.i4.3
    call valuetype [System.Runtime]System.ReadOnlySpan`1<int32> Program::get_Primes()
    ldloca.s 5
    initobj valuetype [System.Runtime]System.ReadOnlySpan`1<int32>
    ldloc.s 5
    call int32 [System.Memory]System.MemoryExtensions::LastIndexOf<int32>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>, valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
    box [System.Runtime]System.Int32
    stelem.ref
    dup
    ldc.i4.4
    call valuetype [System.Runtime]System.ReadOnlySpan`1<int32> Program::get_Primes()
    ldc.i4.5
    call int32 [System.Memory]System.MemoryExtensions::Count<int32>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>, !!0)
    box [System.Runtime]System.Int32
    stelem.ref
    dup
    ldc.i4.5
    call valuetype [System.Runtime]System.ReadOnlySpan`1<int32> Program::get_Primes()
    ldc.i4.7
    ldc.i4.5
    call int32 [System.Memory]System.MemoryExtensions::IndexOfAny<int32>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>, !!0, !!0)
    box [System.Runtime]System.Int32
    stelem.ref
    dup
    ldc.i4.6
    call valuetype [System.Runtime]System.ReadOnlySpan`1<int32> Program::get_Primes()
    ldc.i4.2
    call int32 [System.Memory]System.MemoryExtensions::IndexOfAnyExcept<int32>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>, !!0)
    box [System.Runtime]System.Int32
    stelem.ref
    dup
    ldc.i4.7
    call valuetype [System.Runtime]System.ReadOnlySpan`1<int32> Program::get_Primes()
    ldtoken field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=8_Align=4' '<PrivateImplementationDetails>'::'77EE7CE65C84D38465B8162C58AFD76001B97D06F7E68E7ABC06AD7EEE78756C4'
    call valuetype [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::CreateSpan<int32>(valuetype [System.Runtime]System.RuntimeFieldHandle)
    call bool [System.Memory]System.MemoryExtensions::ContainsAny<int32>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>, valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
    box [System.Runtime]System.Boolean
    stelem.ref
    dup
    ldc.i4.8
    call valuetype [System.Runtime]System.ReadOnlySpan`1<int32> Program::get_Primes()
    ldtoken field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12_Align=4' '<PrivateImplementationDetails>'::A10494D90314704E24CA5786F6376A6097558F10BB7880B539C8B80312DCA0804
    call valuetype [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::CreateSpan<int32>(valuetype [System.Runtime]System.RuntimeFieldHandle)
    call int32 [System.Memory]System.MemoryExtensions::CommonPrefixLength<int32>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>, valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
    box [System.Runtime]System.Int32
    stelem.ref
    dup
    ldc.i4.s 9
    call valuetype [System.Runtime]System.ReadOnlySpan`1<int32> Program::get_Primes()
    ldtoken field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=8_Align=4' '<PrivateImplementationDetails>'::'0C40FC912BEA3D01B4DBAD07DE4C8CF177AC0C424BC11D622D2239C0E59889864'
    call valuetype [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::CreateSpan<int32>(valuetype [System.Runtime]System.RuntimeFieldHandle)
    call int32 [System.Memory]System.MemoryExtensions::SequenceCompareTo<int32>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>, valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
    box [System.Runtime]System.Int32
    stelem.ref
    dup
    ldc.i4.s 10
    ldsflda int32 '<PrivateImplementationDetails>'::DC1114CD074914BD872CC1F9A23EC910EA2203BC79779AB2E17DA25782A624FC
    ldc.i4.3
    newobj instance void valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*, int32)
    ldsflda int16 '<PrivateImplementationDetails>'::FFE9AAEAA2A2D5048174DF0B80599EF0197EC024C4B051BC9860CFF58EF7F9F3
    ldc.i4.1
    newobj instance void valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*, int32)
    call int32 [System.Memory]System.MemoryExtensions::SequenceCompareTo<uint8>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>, valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
    box [System.Runtime]System.Int32
    stelem.ref
    dup
    ldc.i4.s 11
    call valuetype [System.Runtime]System.ReadOnlySpan`1<int32> Program::get_Primes()
    ldc.i4.2
    call bool [System.Memory]System.MemoryExtensions::StartsWith<int32>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>, !!0)
    box [System.Runtime]System.Boolean
    stelem.ref
    dup
    ldc.i4.s 12
    call valuetype [System.Runtime]System.ReadOnlySpan`1<int32> Program::get_Primes()
    ldtoken field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=8_Align=4' '<PrivateImplementationDetails>'::'3BEF0A2046CB11657D84C349DB486A46DB5FDDA37C799F4AAA7A139ED0A32ECE4'
    call valuetype [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::CreateSpan<int32>(valuetype [System.Runtime]System.RuntimeFieldHandle)
    call bool [System.Memory]System.MemoryExtensions::EndsWith<int32>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>, valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
    box [System.Runtime]System.Boolean
    stelem.ref
    call void Program::Line(object[])
    ldstr " Hello, World "
    ldc.i4.1
    ldc.i4.1
    newobj instance void valuetype [System.Runtime]System.Index::.ctor(int32, bool)
    call valuetype [System.Runtime]System.Range valuetype [System.Runtime]System.Range::EndAt(valuetype [System.Runtime]System.Index)
    call valuetype [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string, valuetype [System.Runtime]System.Range)
    call valuetype [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::Trim(valuetype [System.Runtime]System.ReadOnlySpan`1<char>)
    stloc.0
    ldc.i4.2
    newarr valuetype [System.Runtime]System.StringComparison
    dup
    ldc.i4.0
    ldc.i4.4
    stelem.i4
    dup
    ldc.i4.1
    ldc.i4.5
    stelem.i4
    stloc.s 6
    ldc.i4.0
    stloc.s 7
    br IL_025c
  IL_018b:
    ldloc.s 6
    ldloc.s 7
    ldelem.i4
    stloc.s 8
    ldc.i4.7
    newarr [System.Runtime]System.Object
    dup
    ldc.i4.0
    ldloc.0
    ldstr "hello, world"
    call valuetype [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    ldloc.s 8
    call bool [System.Memory]System.MemoryExtensions::Equals(valuetype [System.Runtime]System.ReadOnlySpan`1<char>, valuetype [System.Runtime]System.ReadOnlySpan`1<char>, valuetype [System.Runtime]System.StringComparison)
    box [System.Runtime]System.Boolean
    stelem.ref
    dup
    ldc.i4.1
    ldloc.0
    ldstr "HELLO"
    call valuetype [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    ldloc.s 8
    call bool [System.Memory]System.MemoryExtensions::StartsWith(valuetype [System.Runtime]System.ReadOnlySpan`1<char>, valuetype [System.Runtime]System.ReadOnlySpan`1<char>, valuetype [System.Runtime]System.StringComparison)
    box [System.Runtime]System.Boolean
    stelem.ref
    dup
    ldc.i4.2
    ldloc.0
    ldstr "World"
    call valuetype [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    ldloc.s 8
    call bool [System.Memory]System.MemoryExtensions::EndsWith(valuetype [System.Runtime]System.ReadOnlySpan`1<char>, valuetype [System.Runtime]System.ReadOnlySpan`1<char>, valuetype [System.Runtime]System.StringComparison)
    box [System.Runtime]System.Boolean
    stelem.ref
    dup
    ldc.i4.3
    ldloc.0
    ldstr "O, w"
    call valuetype [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    ldloc.s 8
    call bool [System.Memory]System.MemoryExtensions::Contains(valuetype [System.Runtime]System.ReadOnlySpan`1<char>, valuetype [System.Runtime]System.ReadOnlySpan`1<char>, valuetype [System.Runtime]System.StringComparison)
    box [System.Runtime]System.Boolean
    stelem.ref
    dup
    ldc.i4.4
    ldloc.0
    ldstr "L"
    call valuetype [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    ldloc.s 8
    call int32 [System.Memory]System.MemoryExtensions::IndexOf(valuetype [System.Runtime]System.ReadOnlySpan`1<char>, valuetype [System.Runtime]System.ReadOnlySpan`1<char>, valuetype [System.Runtime]System.StringComparison)
    box [System.Runtime]System.Int32
    stelem.ref
    dup
    ldc.i4.5
    ldloc.0
    ldstr "hello"
    call valuetype [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    ldloc.s 8
    call int32 [System.Memory]System.MemoryExtensions::CompareTo(valuetype [System.Runtime]System.ReadOnlySpan`1<char>, valuetype [System.Runtime]System.ReadOnlySpan`1<char>, valuetype [System.Runtime]System.StringComparison)
    call int32 [System.Runtime]System.Math::Sign(int32)
    box [System.Runtime]System.Int32
    stelem.ref
    dup
    ldc.i4.6
    ldloc.0
    ldstr "Hello, World"
    call valuetype [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    call bool [System.Memory]System.MemoryExtensions::SequenceEqual<char>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>, valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
    box [System.Runtime]System.Boolean
    stelem.ref
    call void Program::Line(object[])
    ldloc.s 7
    ldc.i4.1
    add
    stloc.s 7
  IL_025c:
    ldloc.s 7
    ldloc.s 6
    ldlen
    conv.i4
    blt IL_018b
    ldc.i4.4
    newarr [System.Runtime]System.Object
    dup
    ldc.i4.0
    ldsfld class [System.Runtime]System.Action Program/'<>c'::'<>9__4_0'
    dup
    brtrue.s IL_028e
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance void Program/'<>c'::'<Main>b__4_0'()
    newobj instance void [System.Runtime]System.Action::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Action Program/'<>c'::'<>9__4_0'
  IL_028e:
    call string Program::Failure(class [System.Runtime]System.Action)
    stelem.ref
    dup
    ldc.i4.1
    ldsfld class [System.Runtime]System.Action Program/'<>c'::'<>9__4_1'
    dup
    brtrue.s IL_02b5
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance void Program/'<>c'::'<Main>b__4_1'()
    newobj instance void [System.Runtime]System.Action::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Action Program/'<>c'::'<>9__4_1'
  IL_02b5:
    call string Program::Failure(class [System.Runtime]System.Action)
    stelem.ref
    dup
    ldc.i4.2
    ldsfld class [System.Runtime]System.Action Program/'<>c'::'<>9__4_2'
    dup
    brtrue.s IL_02dc
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance void Program/'<>c'::'<Main>b__4_2'()
    newobj instance void [System.Runtime]System.Action::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Action Program/'<>c'::'<>9__4_2'
  IL_02dc:
    call string Program::Failure(class [System.Runtime]System.Action)
    stelem.ref
    dup
    ldc.i4.3
    ldsfld class [System.Runtime]System.Action Program/'<>c'::'<>9__4_3'
    dup
    brtrue.s IL_0303
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance void Program/'<>c'::'<Main>b__4_3'()
    newobj instance void [System.Runtime]System.Action::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Action Program/'<>c'::'<>9__4_3'
  IL_0303:
    call string Program::Failure(class [System.Runtime]System.Action)
    stelem.ref
    call void Program::Line(object[])
    ldc.i4.6
    conv.u
    localloc
    ldc.i4.6
    newobj instance void valuetype [System.Runtime]System.Span`1<uint8>::.ctor(void*, int32)
    stloc.1
    ldloca.s 1
    ldc.i4.1
    call instance void valuetype [System.Runtime]System.Span`1<uint8>::Fill(!0)
    ldloca.s 1
    ldc.i4.1
    call instance valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<uint8>::Slice(int32)
    ldc.i4.1
    ldc.i4.2
    call void [System.Memory]System.MemoryExtensions::Replace<uint8>(valuetype [System.Runtime]System.Span`1<!!0>, !!0, !!0)
    ldc.i4.7
    newarr [System.Runtime]System.Object
    dup
    ldc.i4.0
    ldloca.s 1
    ldc.i4.4
    call instance valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<uint8>::Slice(int32)
    ldc.i4.7
    stloc.s 7
    ldloca.s 7
    call bool [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::TryWrite<int32>(valuetype [System.Runtime]System.Span`1<uint8>, !!0&)
    box [System.Runtime]System.Boolean
    stelem.ref
    dup
    ldc.i4.1
    ldloc.1
    call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<uint8>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
    ldloca.s 2
    call bool [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::TryRead<int32>(valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>, !!0&)
    box [System.Runtime]System.Boolean
    stelem.ref
    dup
    ldc.i4.2
    ldloc.2
    box [System.Runtime]System.Int32
    stelem.ref
    dup
    ldc.i4.3
    ldloc.1
    call valuetype [System.Runtime]System.Span`1<!!1> [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::Cast<uint8, int16>(valuetype [System.Runtime]System.Span`1<!!0>)
    stloc.s 9
    ldloca.s 9
    ldc.i4.2
    call instance !0& valuetype [System.Runtime]System.Span`1<int16>::get_Item(int32)
    ldind.i2
    box [System.Runtime]System.Int16
    stelem.ref
    dup
    ldc.i4.4
    ldc.i4.1
    ldc.i4.1
    newobj instance void int16[0...,0...]::.ctor(int32, int32)
    dup
    ldc.i4.0
    ldc.i4.0
    ldc.i4 258
    call instance void int16[0...,0...]::Set(int32, int32, int16)
    call uint8& [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::GetArrayDataReference(class [System.Runtime]System.Array)
    ldind.u1
    box [System.Runtime]System.Byte
    stelem.ref
    dup
    ldc.i4.5
    ldloca.s 1
    ldc.i4.2
    call instance !0& valuetype [System.Runtime]System.Span`1<uint8>::get_Item(int32)
    ldc.i4.2
    conv.i
    call !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Subtract<uint8>(!!0&, native uint)
    ldind.u1
    box [System.Runtime]System.Byte
    stelem.ref
    dup
    ldc.i4.6
    ldloca.s 1
    ldc.i4.1
    call instance !0& valuetype [System.Runtime]System.Span`1<uint8>::get_Item(int32)
    ldloca.s 1
    ldc.i4.1
    call instance !0& valuetype [System.Runtime]System.Span`1<uint8>::get_Item(int32)
    call bool [System.Runtime]System.Runtime.CompilerServices.Unsafe::IsAddressLessThanOrEqualTo<uint8>(!!0&, !!0&)
    box [System.Runtime]System.Boolean
    stelem.ref
    call void Program::Line(object[])
    newobj instance void class [System.Collections]System.Collections.Generic.List`1<int32>::.ctor()
    dup
    ldc.i4.1
    callvirt instance void class [System.Collections]System.Collections.Generic.List`1<int32>::Add(!0)
    dup
    ldc.i4.2
    callvirt instance void class [System.Collections]System.Collections.Generic.List`1<int32>::Add(!0)
    dup
    ldc.i4.3
    callvirt instance void class [System.Collections]System.Collections.Generic.List`1<int32>::Add(!0)
    stloc.3
    ldloc.3
    call valuetype [System.Runtime]System.Span`1<!!0> [System.Runtime.InteropServices]System.Runtime.InteropServices.CollectionsMarshal::AsSpan<int32>(class [System.Collections]System.Collections.Generic.List`1<!!0>)
    call void [System.Memory]System.MemoryExtensions::Reverse<int32>(valuetype [System.Runtime]System.Span`1<!!0>)
    ldc.i4.0
    stloc.s 4
    ldc.i4.4
    newarr [System.Runtime]System.Object
    dup
    ldc.i4.0
    ldloc.3
    ldc.i4.0
    callvirt instance !0 class [System.Collections]System.Collections.Generic.List`1<int32>::get_Item(int32)
    box [System.Runtime]System.Int32
    stelem.ref
    dup
    ldc.i4.1
    ldloca.s 4
    ldc.i4.1
    call !!0 [System.Threading]System.Threading.Interlocked::Exchange<valuetype Program/DayOfWeekend>(!!0&, !!0)
    box Program/DayOfWeekend
    stelem.ref
    dup
    ldc.i4.2
    ldloc.s 4
    box Program/DayOfWeekend
    stelem.ref
    dup
    ldc.i4.3
    ldsfld class [System.Runtime]System.Action Program/'<>c'::'<>9__4_4'
    dup
    brtrue.s IL_045c
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance void Program/'<>c'::'<Main>b__4_4'()
    newobj instance void [System.Runtime]System.Action::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Action Program/'<>c'::'<>9__4_4'
  IL_045c:
    call string Program::Failure(class [System.Runtime]System.Action)
    stelem.ref
    call void Program::Line(object[])
    ret
  }

  .property valuetype [System.Runtime]System.ReadOnlySpan`1<int32> Primes() {
    .get valuetype [System.Runtime]System.ReadOnlySpan`1<int32> Program::get_Primes()
  }

  .class nested private sealed DayOfWeekend extends [System.Runtime]System.Enum {
    .field public specialname rtspecialname uint8 value__
    .field public static literal valuetype Program/DayOfWeekend Saturday = uint8(0)
    .field public static literal valuetype Program/DayOfWeekend Sunday = uint8(1)
  }

  .class nested private serializable sealed beforefieldinit '<>c' extends [System.Runtime]System.Object {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .field public static initonly class Program/'<>c' '<>9'
    .field public static class [System.Runtime]System.Action '<>9__4_0'
    .field public static class [System.Runtime]System.Action '<>9__4_1'
    .field public static class [System.Runtime]System.Action '<>9__4_2'
    .field public static class [System.Runtime]System.Action '<>9__4_3'
    .field public static class [System.Runtime]System.Action '<>9__4_4'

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

    .method assembly hidebysig instance void '<Main>b__4_0'() {
      ldstr "a"
      call valuetype [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
      ldstr "a"
      call valuetype [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
      ldc.i4.s 9
      call bool [System.Memory]System.MemoryExtensions::Equals(valuetype [System.Runtime]System.ReadOnlySpan`1<char>, valuetype [System.Runtime]System.ReadOnlySpan`1<char>, valuetype [System.Runtime]System.StringComparison)
      pop
      ret
    }

    .method assembly hidebysig instance void '<Main>b__4_1'() {
      .maxstack 2
      .locals init ([0] valuetype [System.Runtime]System.ReadOnlySpan`1<int32>)
      call valuetype [System.Runtime]System.ReadOnlySpan`1<int32> Program::get_Primes()
      stloc.0
      ldloca.s 0
      ldc.i4.5
      newarr [System.Runtime]System.Int32
      call valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(!0[])
      call instance void valuetype [System.Runtime]System.ReadOnlySpan`1<int32>::CopyTo(valuetype [System.Runtime]System.Span`1<!0>)
      ret
    }

    .method assembly hidebysig instance void '<Main>b__4_2'() {
      ldc.i4.7
      newarr [System.Runtime]System.Byte
      call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>::op_Implicit(!0[])
      call !!0 [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::Read<int64>(valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>)
      pop
      ret
    }

    .method assembly hidebysig instance void '<Main>b__4_3'() {
      ldc.i4.1
      call !!1 [System.Runtime]System.Runtime.CompilerServices.Unsafe::BitCast<int32, int64>(!!0)
      pop
      ret
    }

    .method assembly hidebysig instance void '<Main>b__4_4'() {
      ldc.i4.1
      newarr valuetype [System.Runtime]System.Decimal
      ldc.i4.0
      ldelema valuetype [System.Runtime]System.Decimal
      ldsfld valuetype [System.Runtime]System.Decimal valuetype [System.Runtime]System.Decimal::One
      call !!0 [System.Threading]System.Threading.Interlocked::Exchange<valuetype [System.Runtime]System.Decimal>(!!0&, !!0)
      pop
      ret
    }
  }
}

.class sealed '<PrivateImplementationDetails>' extends [System.Runtime]System.Object {
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
  .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=24_Align=4' '0C37E44615E63137208649B8EF4AB29A1B5D767208D116B8718525FF4BACEA414' at D_0
  .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=8_Align=4' '0C40FC912BEA3D01B4DBAD07DE4C8CF177AC0C424BC11D622D2239C0E59889864' at D_1
  .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=8_Align=4' '3BEF0A2046CB11657D84C349DB486A46DB5FDDA37C799F4AAA7A139ED0A32ECE4' at D_2
  .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=8_Align=4' '77EE7CE65C84D38465B8162C58AFD76001B97D06F7E68E7ABC06AD7EEE78756C4' at D_3
  .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12_Align=4' A10494D90314704E24CA5786F6376A6097558F10BB7880B539C8B80312DCA0804 at D_4
  .field assembly static initonly int32 DC1114CD074914BD872CC1F9A23EC910EA2203BC79779AB2E17DA25782A624FC at D_5
  .field assembly static initonly int16 FFE9AAEAA2A2D5048174DF0B80599EF0197EC024C4B051BC9860CFF58EF7F9F3 at D_6

  .class nested assembly explicit sealed '__StaticArrayInitTypeSize=8_Align=4' extends [System.Runtime]System.ValueType {
    .pack 4
    .size 8
  }

  .class nested assembly explicit sealed '__StaticArrayInitTypeSize=12_Align=4' extends [System.Runtime]System.ValueType {
    .pack 4
    .size 12
  }

  .class nested assembly explicit sealed '__StaticArrayInitTypeSize=24_Align=4' extends [System.Runtime]System.ValueType {
    .pack 4
    .size 24
  }
}

.data D_0 = bytearray (02 00 00 00 03 00 00 00 05 00 00 00 07 00 00 00 03 00 00 00 05 00 00 00)
.data D_1 = bytearray (02 00 00 00 03 00 00 00)
.data D_2 = bytearray (03 00 00 00 05 00 00 00)
.data D_3 = bytearray (01 00 00 00 04 00 00 00)
.data D_4 = bytearray (02 00 00 00 03 00 00 00 04 00 00 00 00 00 00 00)
.data D_5 = bytearray (61 62 63 00 00 00 00 00)
.data D_6 = bytearray (61 00)
