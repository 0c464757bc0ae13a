.assembly extern System.Runtime {
  .ver 10:0:0:0
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A)
}
.assembly extern System.Console {
  .ver 10:0:0:0
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A)
}
.assembly extern System.Collections {
  .ver 10:0:0:0
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A)
}
.assembly static_virtuals {
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = (01 00 08 00 00 00 00 00)
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = (
      01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78 63 65 70 74 69 6F 6E 54
      68 72 6F 77 73 01)
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = (01 00 02 00 00 00 00 00)
  .permissionset reqmin = {[System.Runtime]System.Security.Permissions.SecurityPermissionAttribute = {
      property bool 'SkipVerification' = bool(true)}}
}
.module static_virtuals.exe
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = (01 00 00 00)
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = (01 00 0B 00 00 00 00 00)

.class interface abstract beforefieldinit IName {
  .method public hidebysig static abstract virtual string Name() {}

  .method public hidebysig static virtual string Greeting() {
    ldstr "hello"
    ret
  }

  .method public hidebysig static abstract virtual string Pair<U>(!!0 other) {}
}

.class interface abstract beforefieldinit ILoud
    implements IName {
  .method private hidebysig static string IName.Greeting() {
    .override method string IName::Greeting()
    ldstr "HELLO"
    ret
  }
}

.class interface abstract beforefieldinit IShow`1<- T> {
  .method public hidebysig static abstract virtual string Show(!0 'value') {}
}

.class interface abstract beforefieldinit IMake`1<(class IMake`1<!0>) T> {
  .method public hidebysig static abstract virtual !0 Make(int32 seed) {}

  .method public hidebysig static virtual !0[] Two() {
    ldc.i4.2
    newarr !0
    dup
    ldc.i4.0
    ldc.i4.1
    constrained. !0
    call !0 class IMake`1<!0>::Make(int32)
    stelem !0
    dup
    ldc.i4.1
    ldc.i4.2
    constrained. !0
    call !0 class IMake`1<!0>::Make(int32)
    stelem !0
    ret
  }
}

.class sequential sealed beforefieldinit Plain extends [System.Runtime]System.ValueType
    implements IName {
  .size 1

  .method public hidebysig static string Name() {
    .override method string IName::Name()
    ldstr "plain"
    ret
  }

  .method public hidebysig static string Pair<U>(!!0 other) {
    .override method string IName::Pair<[1]>(!!0)
    ldstr "plain with "
    ldtoken !!0
    call class [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle(valuetype [System.Runtime]System.RuntimeTypeHandle)
    callvirt instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
    call string [System.Runtime]System.String::Concat(string, string)
    ret
  }
}

.class Base extends [System.Runtime]System.Object
    implements IName {
  .method private hidebysig static specialname rtspecialname void .cctor() {
    ldstr "Base starts"
    call void [System.Console]System.Console::WriteLine(string)
    ret
  }

  .method private hidebysig static string IName.Name() {
    .override method string IName::Name()
    ldstr "base"
    ret
  }

  .method public hidebysig static string Pair<U>(!!0 other) {
    .override method string IName::Pair<[1]>(!!0)
    .maxstack 2
    .locals init ([0] !!0)
    ldstr "base with "
    ldarg.0
    stloc.0
    ldloc.0
    box !!0
    brtrue.s IL_0012
    ldnull
    br.s IL_001f
  IL_0012:
    ldloca.s 0
    constrained. !!0
    callvirt instance string [System.Runtime]System.Object::ToString()
  IL_001f:
    call string [System.Runtime]System.String::Concat(string, string)
    ret
  }

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ret
  }
}

.class beforefieldinit Heir extends Base {
  .method public hidebysig static string Name() {
    ldstr "hidden"
    ret
  }

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void Base::.ctor()
    ret
  }
}

.class beforefieldinit Rebel extends Base
    implements ILoud, IName {
  .method public hidebysig static string Name() {
    .override method string IName::Name()
    ldstr "rebel"
    ret
  }

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void Base::.ctor()
    ret
  }
}

.class beforefieldinit Wrapper`1<(IName) T> extends [System.Runtime]System.Object
    implements IName {
  .field private static int32 calls

  .method public hidebysig static string Name() {
    .override method string IName::Name()
    .maxstack 4
    .locals init ([0] int32)
    constrained. !0
    call string IName::Name()
    ldstr " wrapped "
    ldsfld int32 class Wrapper`1<!0>::calls
    ldc.i4.1
    add
    dup
    stsfld int32 class Wrapper`1<!0>::calls
    stloc.0
    ldloca.s 0
    call instance string [System.Runtime]System.Int32::ToString()
    call string [System.Runtime]System.String::Concat(string, string, string)
    ret
  }

  .method public hidebysig static string Greeting() {
    .override method string IName::Greeting()
    ldtoken !0
    call class [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle(valuetype [System.Runtime]System.RuntimeTypeHandle)
    callvirt instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
    ret
  }

  .method public hidebysig static string Pair<U>(!!0 other) {
    .override method string IName::Pair<[1]>(!!0)
    newobj instance void class [System.Collections]System.Collections.Generic.List`1<!!0>::.ctor()
    constrained. !0
    call string IName::Pair<class [System.Collections]System.Collections.Generic.List`1<!!0>>(!!0)
    ret
  }

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ret
  }
}

.class sequential sealed beforefieldinit Cell`1<T> extends [System.Runtime]System.ValueType
    implements IName {
  .size 1

  .method public hidebysig static string Name() {
    .override method string IName::Name()
    ldstr "cell of "
    ldtoken !0
    call class [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle(valuetype [System.Runtime]System.RuntimeTypeHandle)
    callvirt instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
    call string [System.Runtime]System.String::Concat(string, string)
    ret
  }

  .method public hidebysig static string Pair<U>(!!0 other) {
    .override method string IName::Pair<[1]>(!!0)
    ldtoken !0
    call class [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle(valuetype [System.Runtime]System.RuntimeTypeHandle)
    callvirt instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
    ldstr " with "
    ldtoken !!0
    call class [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle(valuetype [System.Runtime]System.RuntimeTypeHandle)
    callvirt instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
    call string [System.Runtime]System.String::Concat(string, string, string)
    ret
  }
}

.class beforefieldinit AnyShow extends [System.Runtime]System.Object
    implements class IShow`1<object> {
  .method public hidebysig static string Show(object 'value') {
    .override method string class IShow`1<object>::Show(!0)
    ldstr "object"
    ret
  }

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ret
  }
}

.class beforefieldinit BothShow extends [System.Runtime]System.Object
    implements class IShow`1<object>, class IShow`1<string> {
  .method public hidebysig static string Show(object 'value') {
    .override method string class IShow`1<object>::Show(!0)
    ldstr "object"
    ret
  }

  .method public hidebysig static string Show(string 'value') {
    .override method string class IShow`1<string>::Show(!0)
    ldstr "string"
    ret
  }

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ret
  }
}

.class beforefieldinit LaterShow extends BothShow
    implements class IShow`1<class [System.Runtime]System.IComparable> {
  .method public hidebysig static string Show(class [System.Runtime]System.IComparable 'value') {
    .override method string class IShow`1<class [System.Runtime]System.IComparable>::Show(!0)
    ldstr "comparable"
    ret
  }

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void BothShow::.ctor()
    ret
  }
}

.class beforefieldinit Node extends [System.Runtime]System.Object
    implements class IMake`1<class Node>, class [System.Runtime]System.IEquatable`1<class Node> {
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = (01 00 01 00 00)
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = (01 00 00 00 00)
  .interfaceimpl type class IMake`1<class Node>
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = (01 00 00 00 00)
  .interfaceimpl type class [System.Runtime]System.IEquatable`1<class Node>
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = (01 00 00 00 00)
  .field private initonly int32 '<Id>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)

  .method public hidebysig specialname rtspecialname instance void .ctor(int32 Id) {
    ldarg.0
    ldarg.1
    stfld int32 Node::'<Id>k__BackingField'
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ret
  }

  .method family hidebysig newslot specialname virtual instance class [System.Runtime]System.Type get_EqualityContract() {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    ldtoken Node
    call class [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle(valuetype [System.Runtime]System.RuntimeTypeHandle)
    ret
  }

  .method public hidebysig specialname instance int32 get_Id() {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    ldarg.0
    ldfld int32 Node::'<Id>k__BackingField'
    ret
  }

  .method public hidebysig specialname instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) set_Id(int32 'value') {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    ldarg.0
    ldarg.1
    stfld int32 Node::'<Id>k__BackingField'
    ret
  }

  .method public hidebysig static class Node Make(int32 seed) {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = (01 00 00 00 00)
    .override method !0 class IMake`1<class Node>::Make(int32)
    ldarg.0
    ldc.i4.s 10
    mul
    newobj instance void Node::.ctor(int32)
    ret
  }

  .method public hidebysig virtual instance string ToString() {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .maxstack 2
    .locals init ([0] class [System.Runtime]System.Text.StringBuilder)
    newobj instance void [System.Runtime]System.Text.StringBuilder::.ctor()
    stloc.0
    ldloc.0
    ldstr "Node"
    callvirt instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    pop
    ldloc.0
    ldstr " { "
    callvirt instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    pop
    ldarg.0
    ldloc.0
    callvirt instance bool Node::PrintMembers(class [System.Runtime]System.Text.StringBuilder)
    brfalse.s IL_0030
    ldloc.0
    ldc.i4.s 32
    callvirt instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(char)
    pop
  IL_0030:
    ldloc.0
    ldc.i4.s 125
    callvirt instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(char)
    pop
    ldloc.0
    callvirt instance string [System.Runtime]System.Object::ToString()
    ret
  }

  .method family hidebysig newslot virtual instance bool PrintMembers(class [System.Runtime]System.Text.StringBuilder builder) {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .maxstack 2
    .locals init ([0] int32)
    call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::EnsureSufficientExecutionStack()
    ldarg.1
    ldstr "Id = "
    callvirt instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    pop
    ldarg.1
    ldarg.0
    call instance int32 Node::get_Id()
    stloc.0
    ldloca.s 0
    constrained. [System.Runtime]System.Int32
    callvirt instance string [System.Runtime]System.Object::ToString()
    callvirt instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    pop
    ldc.i4.1
    ret
  }

  .method public hidebysig static specialname bool op_Inequality(class Node left, class Node right) {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = (01 00 02 00 00)
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    ldarg.0
    ldarg.1
    call bool Node::op_Equality(class Node, class Node)
    ldc.i4.0
    ceq
    ret
  }

  .method public hidebysig static specialname bool op_Equality(class Node left, class Node right) {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = (01 00 02 00 00)
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    ldarg.0
    ldarg.1
    beq.s IL_0011
    ldarg.0
    brfalse.s IL_000f
    ldarg.0
    ldarg.1
    callvirt instance bool Node::Equals(class Node)
    ret
  IL_000f:
    ldc.i4.0
    ret
  IL_0011:
    ldc.i4.1
    ret
  }

  .method public hidebysig virtual instance int32 GetHashCode() {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    call class [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> class [System.Collections]System.Collections.Generic.EqualityComparer`1<class [System.Runtime]System.Type>::get_Default()
    ldarg.0
    callvirt instance class [System.Runtime]System.Type Node::get_EqualityContract()
    callvirt instance int32 class [System.Collections]System.Collections.Generic.EqualityComparer`1<class [System.Runtime]System.Type>::GetHashCode(!0)
    ldc.i4 -1521134295
    mul
    call class [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> class [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    ldarg.0
    ldfld int32 Node::'<Id>k__BackingField'
    callvirt instance int32 class [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::GetHashCode(!0)
    add
    ret
  }

  .method public hidebysig virtual instance bool Equals(object obj) {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = (01 00 02 00 00)
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    ldarg.0
    ldarg.1
    isinst Node
    callvirt instance bool Node::Equals(class Node)
    ret
  }

  .method public hidebysig newslot virtual instance bool Equals(class Node other) {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = (01 00 02 00 00)
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    ldarg.0
    ldarg.1
    beq.s IL_0033
    ldarg.1
    brfalse.s IL_0031
    ldarg.0
    callvirt instance class [System.Runtime]System.Type Node::get_EqualityContract()
    ldarg.1
    callvirt instance class [System.Runtime]System.Type Node::get_EqualityContract()
    call bool [System.Runtime]System.Type::op_Equality(class [System.Runtime]System.Type, class [System.Runtime]System.Type)
    brfalse.s IL_0031
    call class [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> class [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    ldarg.0
    ldfld int32 Node::'<Id>k__BackingField'
    ldarg.1
    ldfld int32 Node::'<Id>k__BackingField'
    callvirt instance bool class [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::Equals(!0, !0)
    ret
  IL_0031:
    ldc.i4.0
    ret
  IL_0033:
    ldc.i4.1
    ret
  }

  .method public hidebysig newslot virtual instance class Node '<Clone>$'() {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    ldarg.0
    newobj instance void Node::.ctor(class Node)
    ret
  }

  .method family hidebysig specialname rtspecialname instance void .ctor(class Node original) {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ldarg.0
    ldarg.1
    ldfld int32 Node::'<Id>k__BackingField'
    stfld int32 Node::'<Id>k__BackingField'
    ret
  }

  .method public hidebysig instance void Deconstruct([out] int32& Id) {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    ldarg.1
    ldarg.0
    call instance int32 Node::get_Id()
    stind.i4
    ret
  }

  .property instance class [System.Runtime]System.Type EqualityContract() {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .get instance class [System.Runtime]System.Type Node::get_EqualityContract()
  }

  .property instance int32 Id() {
    .get instance int32 Node::get_Id()
    .set instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Node::set_Id(int32)
  }
}

.class sequential sealed beforefieldinit Wide extends [System.Runtime]System.ValueType
    implements class IMake`1<valuetype Wide> {
  .field private int64 a
  .field private int64 b
  .field private int64 c

  .method public hidebysig static valuetype Wide Make(int32 seed) {
    .override method !0 class IMake`1<valuetype Wide>::Make(int32)
    .maxstack 3
    .locals init ([0] valuetype Wide)
    ldloca.s 0
    initobj Wide
    ldloca.s 0
    ldarg.0
    conv.i8
    stfld int64 Wide::a
    ldloca.s 0
    ldc.i4.2
    ldarg.0
    mul
    conv.i8
    stfld int64 Wide::b
    ldloca.s 0
    ldc.i4.3
    ldarg.0
    mul
    conv.i8
    stfld int64 Wide::c
    ldloc.0
    ret
  }

  .method public hidebysig virtual instance string ToString() {
    .maxstack 2
    .locals init ([0] int64)
    ldarg.0
    ldfld int64 Wide::a
    ldarg.0
    ldfld int64 Wide::b
    add
    ldarg.0
    ldfld int64 Wide::c
    add
    stloc.0
    ldloca.s 0
    call instance string [System.Runtime]System.Int64::ToString()
    ret
  }
}

.class abstract sealed beforefieldinit Program extends [System.Runtime]System.Object {
  .method private hidebysig static void Tell<(IName) T>() {
    .maxstack 4
    .locals init ([0] class [System.Runtime]System.Func`1<string>, [1] method string *(string),
        [2] valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<string>,
        [3] method string *(string))
    ldsfld class [System.Runtime]System.Func`1<string> class Program/'<Tell>O__0_0`1'<!!0>::'<0>__Greeting'
    dup
    brtrue.s IL_0021
    pop
    ldnull
    constrained. !!0
    ldftn string IName::Greeting()
    newobj instance void class [System.Runtime]System.Func`1<string>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<string> class Program/'<Tell>O__0_0`1'<!!0>::'<0>__Greeting'
  IL_0021:
    stloc.0
    constrained. !!0
    ldftn string IName::Pair<string>(!!0)
    stloc.1
    ldstr "; "
    ldloca.s 2
    initobj valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<string>
    ldloca.s 2
    ldc.i4.0
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<string>, string>(!!0&, int32)
    constrained. !!0
    call string IName::Name()
    stind.ref
    ldloca.s 2
    ldc.i4.1
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<string>, string>(!!0&, int32)
    ldloc.0
    callvirt instance !0 class [System.Runtime]System.Func`1<string>::Invoke()
    stind.ref
    ldloca.s 2
    ldc.i4.2
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<string>, string>(!!0&, int32)
    ldc.i4.7
    constrained. !!0
    call string IName::Pair<int32>(!!0)
    stind.ref
    ldloca.s 2
    ldc.i4.3
    call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<string>, string>(!!0&, int32)
    ldloc.1
    stloc.3
    ldstr "text"
    ldloc.3
    calli string(string)
    stind.ref
    ldloca.s 2
    ldc.i4.4
    call valuetype [System.Runtime]System.ReadOnlySpan`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsReadOnlySpan<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<string>, string>(!!0&, int32)
    call string [System.Runtime]System.String::Join(string, valuetype [System.Runtime]System.ReadOnlySpan`1<string>)
    call void [System.Console]System.Console::WriteLine(string)
    ret
  }

  .method private hidebysig static string Show<(class IShow`1<!!1>) T, U>(!!1 'value') {
    ldarg.0
    constrained. !!0
    call string class IShow`1<!!1>::Show(!0)
    ret
  }

  .method private hidebysig static string Two<(class IMake`1<!!0>) T>() {
    ldstr " "
    constrained. !!0
    call !0[] class IMake`1<!!0>::Two()
    call string [System.Runtime]System.String::Join<!!0>(string, class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    ret
  }

  .method private hidebysig static void Main() {
    .entrypoint
    .maxstack 1
    call void Program::Tell<valuetype Plain>()
    call void Program::Tell<class Base>()
    call void Program::Tell<class Heir>()
    call void Program::Tell<class Rebel>()
    call void Program::Tell<class Wrapper`1<valuetype Plain>>()
    call void Program::Tell<class Wrapper`1<class Heir>>()
    call void Program::Tell<class Wrapper`1<class Wrapper`1<class Heir>>>()
    call void Program::Tell<valuetype Cell`1<string>>()
    call void Program::Tell<valuetype Cell`1<int32>>()
    ldstr "a"
    call string Program::Show<class AnyShow, string>(!!1)
    call void [System.Console]System.Console::WriteLine(string)
    ldstr "a"
    call string Program::Show<class BothShow, string>(!!1)
    call void [System.Console]System.Console::WriteLine(string)
    ldnull
    call string Program::Show<class BothShow, class Node>(!!1)
    call void [System.Console]System.Console::WriteLine(string)
    ldstr "a"
    call string Program::Show<class LaterShow, string>(!!1)
    call void [System.Console]System.Console::WriteLine(string)
    call string Program::Two<class Node>()
    call void [System.Console]System.Console::WriteLine(string)
    call string Program::Two<valuetype Wide>()
    call void [System.Console]System.Console::WriteLine(string)
    ret
  }

  .class nested private abstract sealed beforefieldinit '<Tell>O__0_0`1'<(IName) T> extends [System.Runtime]System.Object {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .field public static class [System.Runtime]System.Func`1<string> '<0>__Greeting'
  }
}

.class sealed '<PrivateImplementationDetails>' extends [System.Runtime]System.Object {
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)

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
}
