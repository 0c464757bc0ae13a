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
.assembly spans {
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = (01 00 08 00 00 00 00 00)
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = (
      01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78 63 65 70 74 69 6F 6E 54
      68 72 6F 77 73 01)
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = (01 00 02 00 00 00 00 00)
  .permissionset reqmin = {[System.Runtime]System.Security.Permissions.SecurityPermissionAttribute = {
      property bool 'SkipVerification' = bool(true)}}
}
.module spans.exe
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = (01 00 00 00)
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = (01 00 0B 00 00 00 00 00)

.class abstract sealed beforefieldinit Spans extends [System.Runtime]System.Object {
  .method private hidebysig static specialname valuetype [System.Runtime]System.ReadOnlySpan`1<int32> get_Primes() {
    ldtoken field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16_Align=4' '<PrivateImplementationDetails>'::'2EE5483384A7D2DE3994A3D7196EAE07A4D38AEABA8A0D33AD525E951F9639034'
    call valuetype [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::CreateSpan<int32>(valuetype [System.Runtime]System.RuntimeFieldHandle)
    ret
  }

  .method private hidebysig static int32 Sum(valuetype [System.Runtime]System.ReadOnlySpan`1<int32> values) {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.ParamCollectionAttribute::.ctor() = (01 00 00 00)
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.ScopedRefAttribute::.ctor() = (01 00 00 00)
    .maxstack 2
    .locals init ([0] int32, [1] valuetype [System.Runtime]System.ReadOnlySpan`1<int32>,
        [2] int32, [3] int32)
    ldc.i4.0
    stloc.0
    ldarg.0
    stloc.1
    ldc.i4.0
    stloc.2
    br.s IL_001a
  IL_0008:
    ldloca.s 1
    ldloc.2
    call instance !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) valuetype [System.Runtime]System.ReadOnlySpan`1<int32>::get_Item(int32)
    ldind.i4
    stloc.3
    ldloc.0
    ldloc.3
    add
    stloc.0
    ldloc.2
    ldc.i4.1
    add
    stloc.2
  IL_001a:
    ldloc.2
    ldloca.s 1
    call instance int32 valuetype [System.Runtime]System.ReadOnlySpan`1<int32>::get_Length()
    blt.s IL_0008
    ldloc.0
    ret
  }

  .method private hidebysig static void Fails(class [System.Runtime]System.Action action) {
    .maxstack 1
    .try {
      ldarg.0
      callvirt instance void [System.Runtime]System.Action::Invoke()
      leave.s IL_0019
    } catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
      callvirt instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
      call void [System.Console]System.Console::WriteLine(string)
      leave.s IL_0019
    }
  IL_0019:
    ret
  }

  .method private hidebysig static void Main(string[] args) {
    .entrypoint
    .maxstack 6
    .locals init ([0] class Spans/'<>c__DisplayClass4_0', [1] string, [2] char,
        [3] class [System.Collections]System.Collections.Generic.List`1<int32>,
        [4] valuetype [System.Runtime]System.Span`1<uint8>,
        [5] valuetype [System.Runtime]System.Span`1<string>,
        [6] valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<object>,
        [7] valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray2`1<string>,
        [8] valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<object>,
        [9] valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray2`1<int32>,
        [10] char, [11] char, [12] char, [13] class [System.Runtime]System.Text.StringBuilder,
        [14] valuetype [System.Runtime]System.Text.StringBuilder/AppendInterpolatedStringHandler,
        [15] string, [16] int32, [17] valuetype [System.Runtime]System.ReadOnlySpan`1<int32>,
        [18] int32, [19] int32[], [20] valuetype [System.Runtime]System.Span`1<int32>,
        [21] valuetype [System.Runtime]System.Span`1<int32>,
        [22] valuetype [System.Runtime]System.Span`1<int32>, [23] int32& pinned,
        [24] valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>,
        [25] valuetype [System.Runtime]System.Span`1<uint8>,
        [26] valuetype [System.Runtime]System.Span`1<uint32>)
    newobj instance void Spans/'<>c__DisplayClass4_0'::.ctor()
    stloc.0
    ldstr "text"
    stloc.1
    ldc.i4.s 97
    ldarg.0
    ldlen
    conv.i4
    add
    conv.u2
    stloc.2
    ldloc.2
    stloc.s 10
    ldloca.s 10
    newobj instance void valuetype [System.Runtime]System.ReadOnlySpan`1<char>::.ctor(!0&)
    ldloc.1
    call valuetype [System.Runtime]System.ReadOnlySpan`1<char> [System.Runtime]System.String::op_Implicit(string)
    ldloc.2
    stloc.s 11
    ldloca.s 11
    newobj instance void valuetype [System.Runtime]System.ReadOnlySpan`1<char>::.ctor(!0&)
    ldloc.1
    call valuetype [System.Runtime]System.ReadOnlySpan`1<char> [System.Runtime]System.String::op_Implicit(string)
    call string [System.Runtime]System.String::Concat(valuetype [System.Runtime]System.ReadOnlySpan`1<char>, valuetype [System.Runtime]System.ReadOnlySpan`1<char>, valuetype [System.Runtime]System.ReadOnlySpan`1<char>, valuetype [System.Runtime]System.ReadOnlySpan`1<char>)
    call void [System.Console]System.Console::WriteLine(string)
    ldstr "{0} {1} {2} {3}"
    ldloca.s 6
    initobj valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<object>
    ldloca.s 6
    ldc.i4.0
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<object>, object>(!!0&, int32)
    ldc.i4.1
    box [System.Runtime]System.Int32
    stind.ref
    ldloca.s 6
    ldc.i4.1
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<object>, object>(!!0&, int32)
    ldloc.1
    call valuetype [System.Runtime]System.ReadOnlySpan`1<char> [System.Runtime]System.String::op_Implicit(string)
    ldloc.2
    stloc.s 12
    ldloca.s 12
    newobj instance void valuetype [System.Runtime]System.ReadOnlySpan`1<char>::.ctor(!0&)
    call string [System.Runtime]System.String::Concat(valuetype [System.Runtime]System.ReadOnlySpan`1<char>, valuetype [System.Runtime]System.ReadOnlySpan`1<char>)
    stind.ref
    ldloca.s 6
    ldc.i4.2
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<object>, object>(!!0&, int32)
    ldc.i4.s 45
    ldloca.s 7
    initobj valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray2`1<string>
    ldloca.s 7
    ldc.i4.0
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray2`1<string>, string>(!!0&, int32)
    ldloc.1
    stind.ref
    ldloca.s 7
    ldc.i4.1
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray2`1<string>, string>(!!0&, int32)
    ldloc.1
    stind.ref
    ldloca.s 7
    ldc.i4.2
    call valuetype [System.Runtime]System.ReadOnlySpan`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsReadOnlySpan<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray2`1<string>, string>(!!0&, int32)
    call string [System.Runtime]System.String::Join(char, valuetype [System.Runtime]System.ReadOnlySpan`1<string>)
    stind.ref
    ldloca.s 6
    ldc.i4.3
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<object>, object>(!!0&, int32)
    ldstr "a,b;c"
    ldtoken field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=4_Align=2' '<PrivateImplementationDetails>'::'4893B54AEDA108198848A6D06636E6EC723310F0A142B2BA2B0F0B032B4181C02'
    call valuetype [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::CreateSpan<char>(valuetype [System.Runtime]System.RuntimeFieldHandle)
    call instance string[] [System.Runtime]System.String::Split(valuetype [System.Runtime]System.ReadOnlySpan`1<char>)
    ldlen
    conv.i4
    box [System.Runtime]System.Int32
    stind.ref
    ldloca.s 6
    ldc.i4.4
    call valuetype [System.Runtime]System.ReadOnlySpan`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsReadOnlySpan<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<object>, object>(!!0&, int32)
    call void [System.Console]System.Console::WriteLine(string, valuetype [System.Runtime]System.ReadOnlySpan`1<object>)
    newobj instance void [System.Runtime]System.Text.StringBuilder::.ctor()
    stloc.s 13
    ldloc.s 13
    ldloca.s 14
    ldc.i4.0
    ldc.i4.3
    ldloc.s 13
    call instance void valuetype [System.Runtime]System.Text.StringBuilder/AppendInterpolatedStringHandler::.ctor(int32, int32, class [System.Runtime]System.Text.StringBuilder)
    ldloca.s 14
    ldloc.2
    ldc.i4.3
    call instance void valuetype [System.Runtime]System.Text.StringBuilder/AppendInterpolatedStringHandler::AppendFormatted<char>(!!0, int32)
    ldloca.s 14
    ldloc.1
    stloc.s 15
    ldloc.s 15
    ldc.i4.1
    ldloc.s 15
    callvirt instance int32 [System.Runtime]System.String::get_Length()
    ldc.i4.1
    sub
    ldc.i4.1
    sub
    callvirt instance string [System.Runtime]System.String::Substring(int32, int32)
    call instance void valuetype [System.Runtime]System.Text.StringBuilder/AppendInterpolatedStringHandler::AppendFormatted(string)
    ldloca.s 14
    ldloc.1
    ldc.i4.2
    call valuetype [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string, int32)
    call instance void valuetype [System.Runtime]System.Text.StringBuilder/AppendInterpolatedStringHandler::AppendFormatted(valuetype [System.Runtime]System.ReadOnlySpan`1<char>)
    ldloca.s 14
    callvirt instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(valuetype [System.Runtime]System.Text.StringBuilder/AppendInterpolatedStringHandler&)
    call void [System.Console]System.Console::WriteLine(object)
    ldloc.0
    ldc.i4.1
    stloc.s 16
    call valuetype [System.Runtime]System.ReadOnlySpan`1<int32> Spans::get_Primes()
    stloc.s 17
    ldc.i4.0
    stloc.s 18
    ldc.i4.2
    ldloca.s 17
    call instance int32 valuetype [System.Runtime]System.ReadOnlySpan`1<int32>::get_Length()
    add
    newarr [System.Runtime]System.Int32
    stloc.s 19
    ldloc.s 19
    ldloc.s 18
    ldloc.s 16
    stelem.i4
    ldloc.s 18
    ldc.i4.1
    add
    stloc.s 18
    ldloca.s 17
    ldloc.s 19
    newobj instance void valuetype [System.Runtime]System.Span`1<int32>::.ctor(!0[])
    stloc.s 20
    ldloca.s 20
    ldloc.s 18
    ldloca.s 17
    call instance int32 valuetype [System.Runtime]System.ReadOnlySpan`1<int32>::get_Length()
    call instance valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::Slice(int32, int32)
    call instance void valuetype [System.Runtime]System.ReadOnlySpan`1<int32>::CopyTo(valuetype [System.Runtime]System.Span`1<!0>)
    ldloc.s 18
    ldloca.s 17
    call instance int32 valuetype [System.Runtime]System.ReadOnlySpan`1<int32>::get_Length()
    add
    stloc.s 18
    ldloc.s 19
    ldloc.s 18
    ldc.i4.s 9
    stelem.i4
    ldloc.s 19
    stfld int32[] Spans/'<>c__DisplayClass4_0'::numbers
    ldloc.0
    ldfld int32[] Spans/'<>c__DisplayClass4_0'::numbers
    ldc.i4.1
    call valuetype [System.Runtime]System.Index valuetype [System.Runtime]System.Index::op_Implicit(int32)
    ldc.i4.3
    call valuetype [System.Runtime]System.Index valuetype [System.Runtime]System.Index::op_Implicit(int32)
    newobj instance void valuetype [System.Runtime]System.Range::.ctor(valuetype [System.Runtime]System.Index, valuetype [System.Runtime]System.Index)
    call !!0[] [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::GetSubArray<int32>(!!0[], valuetype [System.Runtime]System.Range)
    stloc.s 19
    ldc.i4.1
    ldloc.s 19
    ldlen
    conv.i4
    add
    stloc.s 18
    ldloc.s 18
    newobj instance void class [System.Collections]System.Collections.Generic.List`1<int32>::.ctor(int32)
    dup
    ldloc.s 18
    call void [System.Runtime.InteropServices]System.Runtime.InteropServices.CollectionsMarshal::SetCount<int32>(class [System.Collections]System.Collections.Generic.List`1<!!0>, int32)
    dup
    call valuetype [System.Runtime]System.Span`1<!!0> [System.Runtime.InteropServices]System.Runtime.InteropServices.CollectionsMarshal::AsSpan<int32>(class [System.Collections]System.Collections.Generic.List`1<!!0>)
    stloc.s 21
    ldc.i4.0
    stloc.s 16
    ldloca.s 17
    ldloc.s 19
    call instance void valuetype [System.Runtime]System.ReadOnlySpan`1<int32>::.ctor(!0[])
    ldloca.s 17
    ldloca.s 21
    ldloc.s 16
    ldloca.s 17
    call instance int32 valuetype [System.Runtime]System.ReadOnlySpan`1<int32>::get_Length()
    call instance valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::Slice(int32, int32)
    call instance void valuetype [System.Runtime]System.ReadOnlySpan`1<int32>::CopyTo(valuetype [System.Runtime]System.Span`1<!0>)
    ldloc.s 16
    ldloca.s 17
    call instance int32 valuetype [System.Runtime]System.ReadOnlySpan`1<int32>::get_Length()
    add
    stloc.s 16
    ldloca.s 21
    ldloc.s 16
    call instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
    ldloc.0
    ldfld int32[] Spans/'<>c__DisplayClass4_0'::numbers
    dup
    ldlen
    conv.i4
    ldc.i4.1
    sub
    ldelem.i4
    stind.i4
    stloc.3
    ldstr "{0} {1} {2} {3}"
    ldloca.s 8
    initobj valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<object>
    ldloca.s 8
    ldc.i4.0
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<object>, object>(!!0&, int32)
    ldstr " "
    ldloc.3
    call string [System.Runtime]System.String::Join<int32>(string, class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    stind.ref
    ldloca.s 8
    ldc.i4.1
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<object>, object>(!!0&, int32)
    ldloca.s 9
    initobj valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray2`1<int32>
    ldloca.s 9
    ldc.i4.0
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray2`1<int32>, int32>(!!0&, int32)
    ldc.i4.1
    stind.i4
    ldloca.s 9
    ldc.i4.1
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray2`1<int32>, int32>(!!0&, int32)
    ldloc.3
    ldc.i4.0
    callvirt instance !0 class [System.Collections]System.Collections.Generic.List`1<int32>::get_Item(int32)
    stind.i4
    ldloca.s 9
    ldc.i4.2
    call valuetype [System.Runtime]System.ReadOnlySpan`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsReadOnlySpan<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray2`1<int32>, int32>(!!0&, int32)
    call int32 Spans::Sum(valuetype [System.Runtime]System.ReadOnlySpan`1<int32>)
    box [System.Runtime]System.Int32
    stind.ref
    ldloca.s 8
    ldc.i4.2
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<object>, object>(!!0&, int32)
    ldloc.0
    ldfld int32[] Spans/'<>c__DisplayClass4_0'::numbers
    call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.ReadOnlySpan`1<int32>::op_Implicit(!0[])
    ldc.i4.7
    call bool [System.Memory]System.MemoryExtensions::Contains<int32>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>, !!0)
    box [System.Runtime]System.Boolean
    stind.ref
    ldloca.s 8
    ldc.i4.3
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<object>, object>(!!0&, int32)
    ldc.i4.1
    call valuetype [System.Runtime]System.Index valuetype [System.Runtime]System.Index::op_Implicit(int32)
    ldc.i4.2
    ldc.i4.1
    newobj instance void valuetype [System.Runtime]System.Index::.ctor(int32, bool)
    newobj instance void valuetype [System.Runtime]System.Range::.ctor(valuetype [System.Runtime]System.Index, valuetype [System.Runtime]System.Index)
    box valuetype [System.Runtime]System.Range
    stind.ref
    ldloca.s 8
    ldc.i4.4
    call valuetype [System.Runtime]System.ReadOnlySpan`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsReadOnlySpan<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<object>, object>(!!0&, int32)
    call void [System.Console]System.Console::WriteLine(string, valuetype [System.Runtime]System.ReadOnlySpan`1<object>)
    ldloc.0
    ldfld int32[] Spans/'<>c__DisplayClass4_0'::numbers
    ldc.i4.0
    ldc.i4.4
    call valuetype [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<int32>(!!0[], int32, int32)
    stloc.s 22
    ldloca.s 22
    ldloc.0
    ldfld int32[] Spans/'<>c__DisplayClass4_0'::numbers
    ldc.i4.1
    call valuetype [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<int32>(!!0[], int32)
    call instance void valuetype [System.Runtime]System.Span`1<int32>::CopyTo(valuetype [System.Runtime]System.Span`1<!0>)
    ldloc.0
    ldfld int32[] Spans/'<>c__DisplayClass4_0'::numbers
    ldc.i4.1
    call valuetype [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<int32>(!!0[], int32)
    stloc.s 22
    ldloca.s 22
    call instance !0& valuetype [System.Runtime]System.Span`1<int32>::GetPinnableReference()
    stloc.s 23
    ldloc.s 23
    conv.u
    ldc.i4.3
    conv.i
    ldc.i4.4
    mul
    add
    ldind.i4
    call void [System.Console]System.Console::WriteLine(int32)
    ldc.i4.0
    conv.u
    stloc.s 23
    ldc.i4.8
    conv.u
    localloc
    ldc.i4.8
    newobj instance void valuetype [System.Runtime]System.Span`1<uint8>::.ctor(void*, int32)
    stloc.s 4
    ldsflda valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=3' '<PrivateImplementationDetails>'::'51F5B65C8A211F5F5B758CEE8BD2CBC280D94D02E34DDC97E2EEA495CE9CAE5F'
    ldc.i4.2
    newobj instance void valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*, int32)
    stloc.s 24
    ldloca.s 24
    ldloc.s 4
    call instance void valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>::CopyTo(valuetype [System.Runtime]System.Span`1<!0>)
    ldloca.s 4
    ldc.i4.2
    call instance valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<uint8>::Slice(int32)
    stloc.s 25
    ldloca.s 25
    ldc.i4 255
    call instance void valuetype [System.Runtime]System.Span`1<uint8>::Fill(!0)
    ldloca.s 4
    ldc.i4.6
    call instance !0& valuetype [System.Runtime]System.Span`1<uint8>::get_Item(int32)
    ldc.i4.1
    ldc.i4.2
    call void [System.Runtime]System.Runtime.CompilerServices.Unsafe::InitBlock(uint8&, uint8, uint32)
    ldloc.s 4
    call valuetype [System.Runtime]System.Span`1<!!1> [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::Cast<uint8, uint32>(valuetype [System.Runtime]System.Span`1<!!0>)
    stloc.s 26
    ldloca.s 26
    ldc.i4.1
    call instance !0& valuetype [System.Runtime]System.Span`1<uint32>::get_Item(int32)
    ldstr "X"
    call instance string [System.Runtime]System.UInt32::ToString(string)
    call class [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_UTF8()
    ldloca.s 4
    ldc.i4.0
    ldc.i4.2
    call instance valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<uint8>::Slice(int32, int32)
    call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<uint8>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
    callvirt instance string [System.Runtime]System.Text.Encoding::GetString(valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>)
    call string [System.Runtime]System.String::Concat(string, string)
    call void [System.Console]System.Console::WriteLine(string)
    ldc.i4.2
    newarr [System.Runtime]System.String
    dup
    ldc.i4.0
    ldloc.1
    ldc.i4.1
    stloc.s 16
    ldloca.s 16
    call instance string [System.Runtime]System.Int32::ToString()
    call string [System.Runtime]System.String::Concat(string, string)
    stelem.ref
    dup
    ldc.i4.1
    ldloc.1
    ldc.i4.2
    stloc.s 16
    ldloca.s 16
    call instance string [System.Runtime]System.Int32::ToString()
    call string [System.Runtime]System.String::Concat(string, string)
    stelem.ref
    ldc.i4.1
    call valuetype [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<string>(!!0[], int32)
    stloc.s 5
    call void [System.Runtime]System.GC::Collect()
    ldloca.s 5
    ldc.i4.0
    call instance !0& valuetype [System.Runtime]System.Span`1<string>::get_Item(int32)
    ldind.ref
    call void [System.Console]System.Console::WriteLine(string)
    ldloc.0
    ldftn instance void Spans/'<>c__DisplayClass4_0'::'<Main>b__0'()
    newobj instance void [System.Runtime]System.Action::.ctor(object, native int)
    call void Spans::Fails(class [System.Runtime]System.Action)
    ldloc.0
    ldftn instance void Spans/'<>c__DisplayClass4_0'::'<Main>b__1'()
    newobj instance void [System.Runtime]System.Action::.ctor(object, native int)
    call void Spans::Fails(class [System.Runtime]System.Action)
    ldloc.0
    ldftn instance void Spans/'<>c__DisplayClass4_0'::'<Main>b__2'()
    newobj instance void [System.Runtime]System.Action::.ctor(object, native int)
    call void Spans::Fails(class [System.Runtime]System.Action)
    ldsfld class [System.Runtime]System.Action Spans/'<>c'::'<>9__4_3'
    dup
    brtrue.s IL_042b
    pop
    ldsfld class Spans/'<>c' Spans/'<>c'::'<>9'
    ldftn instance void Spans/'<>c'::'<Main>b__4_3'()
    newobj instance void [System.Runtime]System.Action::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Action Spans/'<>c'::'<>9__4_3'
  IL_042b:
    call void Spans::Fails(class [System.Runtime]System.Action)
    ret
  }

  .property valuetype [System.Runtime]System.ReadOnlySpan`1<int32> Primes() {
    .get valuetype [System.Runtime]System.ReadOnlySpan`1<int32> Spans::get_Primes()
  }

  .class nested private serializable sealed beforefieldinit '<>c' extends [System.Runtime]System.Object {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .field public static initonly class Spans/'<>c' '<>9'
    .field public static class [System.Runtime]System.Action '<>9__4_3'

    .method private hidebysig static specialname rtspecialname void .cctor() {
      newobj instance void Spans/'<>c'::.ctor()
      stsfld class Spans/'<>c' Spans/'<>c'::'<>9'
      ret
    }

    .method public hidebysig specialname rtspecialname instance void .ctor() {
      ldarg.0
      call instance void [System.Runtime]System.Object::.ctor()
      ret
    }

    .method assembly hidebysig instance void '<Main>b__4_3'() {
      .maxstack 1
      .locals init ([0] object[])
      ldc.i4.1
      newarr [System.Runtime]System.String
      stloc.0
      ldloc.0
      newobj instance void valuetype [System.Runtime]System.Span`1<object>::.ctor(!0[])
      pop
      ret
    }
  }

  .class nested private sealed beforefieldinit '<>c__DisplayClass4_0' extends [System.Runtime]System.Object {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .field public int32[] numbers

    .method public hidebysig specialname rtspecialname instance void .ctor() {
      ldarg.0
      call instance void [System.Runtime]System.Object::.ctor()
      ret
    }

    .method assembly hidebysig instance void '<Main>b__0'() {
      .maxstack 3
      .locals init ([0] valuetype [System.Runtime]System.Span`1<int32>)
      ldarg.0
      ldfld int32[] Spans/'<>c__DisplayClass4_0'::numbers
      call valuetype [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<int32>(!!0[])
      stloc.0
      ldloca.s 0
      ldc.i4.6
      call instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
      dup
      ldind.i4
      ldc.i4.1
      add
      stind.i4
      ret
    }

    .method assembly hidebysig instance void '<Main>b__1'() {
      ldarg.0
      ldfld int32[] Spans/'<>c__DisplayClass4_0'::numbers
      ldc.i4.3
      call valuetype [System.Runtime]System.Index valuetype [System.Runtime]System.Index::op_Implicit(int32)
      ldc.i4.2
      call valuetype [System.Runtime]System.Index valuetype [System.Runtime]System.Index::op_Implicit(int32)
      newobj instance void valuetype [System.Runtime]System.Range::.ctor(valuetype [System.Runtime]System.Index, valuetype [System.Runtime]System.Index)
      call !!0[] [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::GetSubArray<int32>(!!0[], valuetype [System.Runtime]System.Range)
      pop
      ret
    }

    .method assembly hidebysig instance void '<Main>b__2'() {
      .maxstack 2
      .locals init ([0] valuetype [System.Runtime]System.Span`1<int32>)
      ldarg.0
      ldfld int32[] Spans/'<>c__DisplayClass4_0'::numbers
      ldloca.s 0
      initobj valuetype [System.Runtime]System.Span`1<int32>
      ldloc.0
      call void [System.Memory]System.MemoryExtensions::CopyTo<int32>(!!0[], valuetype [System.Runtime]System.Span`1<!!0>)
      ret
    }
  }
}

.class sealed '<PrivateImplementationDetails>' extends [System.Runtime]System.Object {
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
  .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16_Align=4' '2EE5483384A7D2DE3994A3D7196EAE07A4D38AEABA8A0D33AD525E951F9639034' at D_0
  .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=4_Align=2' '4893B54AEDA108198848A6D06636E6EC723310F0A142B2BA2B0F0B032B4181C02' at D_1
  .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=3' '51F5B65C8A211F5F5B758CEE8BD2CBC280D94D02E34DDC97E2EEA495CE9CAE5F' at D_2

  .method assembly hidebysig static valuetype [System.Runtime]System.ReadOnlySpan`1<!!1> InlineArrayAsReadOnlySpan<TBuffer, TElement>([in] !!0& buffer, int32 length) {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = (01 00 00 00)
    ldarg.0
    call !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsRef<!!0>(!!0&)
    call !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<!!0, !!1>(!!0&)
    ldarg.1
    call valuetype [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::CreateReadOnlySpan<!!1>(!!0&, int32)
    ret
  }

  .method assembly hidebysig static !!1& InlineArrayElementRef<TBuffer, TElement>(!!0& buffer, int32 index) {
    ldarg.0
    call !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<!!0, !!1>(!!0&)
    ldarg.1
    call !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<!!1>(!!0&, int32)
    ret
  }

  .class nested assembly explicit sealed '__StaticArrayInitTypeSize=3' extends [System.Runtime]System.ValueType {
    .pack 1
    .size 3
  }

  .class nested assembly explicit sealed '__StaticArrayInitTypeSize=4_Align=2' extends [System.Runtime]System.ValueType {
    .pack 2
    .size 4
  }

  .class nested assembly explicit sealed '__StaticArrayInitTypeSize=16_Align=4' extends [System.Runtime]System.ValueType {
    .pack 4
    .size 16
  }
}

.data D_0 = bytearray (02 00 00 00 03 00 00 00 05 00 00 00 07 00 00 00)
.data D_1 = bytearray (2C 00 3B 00 00 00 00 00)
.data D_2 = bytearray (68 69 00)
