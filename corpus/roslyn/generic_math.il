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
.assembly generic_math {
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = (01 00 08 00 00 00 00 00)
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = (
      01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78 63 65 70 74 69 6F 6E 54
      68 72 6F 77 73 01)
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = (01 00 02 00 00 00 00 00)
  .permissionset reqmin = {[System.Runtime]System.Security.Permissions.SecurityPermissionAttribute = {
      property bool 'SkipVerification' = bool(true)}}
}
.module generic_math.exe
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = (01 00 00 00)
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = (01 00 0B 00 00 00 00 00)

.class beforefieldinit Metres extends [System.Runtime]System.Object
    implements class [System.Runtime]System.Numerics.IAdditionOperators`3<class Metres, class Metres, class Metres>, class [System.Runtime]System.Numerics.IAdditiveIdentity`2<class Metres, class Metres>, class [System.Runtime]System.IEquatable`1<class Metres> {
  .field private initonly int32 '<Value>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)

  .method public hidebysig specialname rtspecialname instance void .ctor(int32 Value) {
    ldarg.0
    ldarg.1
    stfld int32 Metres::'<Value>k__BackingField'
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ret
  }

  .method family hidebysig newslot specialname virtual instance class [System.Runtime]System.Type get_EqualityContract() {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = (01 00 01 00 00)
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    ldtoken Metres
    call class [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle(valuetype [System.Runtime]System.RuntimeTypeHandle)
    ret
  }

  .method public hidebysig specialname instance int32 get_Value() {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    ldarg.0
    ldfld int32 Metres::'<Value>k__BackingField'
    ret
  }

  .method public hidebysig specialname instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) set_Value(int32 'value') {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    ldarg.0
    ldarg.1
    stfld int32 Metres::'<Value>k__BackingField'
    ret
  }

  .method public hidebysig static specialname class Metres get_AdditiveIdentity() {
    .override method !1 class [System.Runtime]System.Numerics.IAdditiveIdentity`2<class Metres, class Metres>::get_AdditiveIdentity()
    ldc.i4.0
    newobj instance void Metres::.ctor(int32)
    ret
  }

  .method public hidebysig static specialname class Metres op_Addition(class Metres x, class Metres y) {
    .override method !2 class [System.Runtime]System.Numerics.IAdditionOperators`3<class Metres, class Metres, class Metres>::op_Addition(!0, !1)
    ldarg.0
    callvirt instance int32 Metres::get_Value()
    ldarg.1
    callvirt instance int32 Metres::get_Value()
    add
    newobj instance void Metres::.ctor(int32)
    ret
  }

  .method public hidebysig virtual instance string ToString() {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = (01 00 01 00 00)
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .maxstack 2
    .locals init ([0] class [System.Runtime]System.Text.StringBuilder)
    newobj instance void [System.Runtime]System.Text.StringBuilder::.ctor()
    stloc.0
    ldloc.0
    ldstr "Metres"
    callvirt instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    pop
    ldloc.0
    ldstr " { "
    callvirt instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    pop
    ldarg.0
    ldloc.0
    callvirt instance bool Metres::PrintMembers(class [System.Runtime]System.Text.StringBuilder)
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
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = (01 00 01 00 00)
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .maxstack 2
    .locals init ([0] int32)
    call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::EnsureSufficientExecutionStack()
    ldarg.1
    ldstr "Value = "
    callvirt instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    pop
    ldarg.1
    ldarg.0
    call instance int32 Metres::get_Value()
    stloc.0
    ldloca.s 0
    constrained. [System.Runtime]System.Int32
    callvirt instance string [System.Runtime]System.Object::ToString()
    callvirt instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    pop
    ldc.i4.1
    ret
  }

  .method public hidebysig static specialname bool op_Inequality(class Metres left, class Metres right) {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = (01 00 02 00 00)
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    ldarg.0
    ldarg.1
    call bool Metres::op_Equality(class Metres, class Metres)
    ldc.i4.0
    ceq
    ret
  }

  .method public hidebysig static specialname bool op_Equality(class Metres left, class Metres right) {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = (01 00 02 00 00)
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    ldarg.0
    ldarg.1
    beq.s IL_0011
    ldarg.0
    brfalse.s IL_000f
    ldarg.0
    ldarg.1
    callvirt instance bool Metres::Equals(class Metres)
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
    callvirt instance class [System.Runtime]System.Type Metres::get_EqualityContract()
    callvirt instance int32 class [System.Collections]System.Collections.Generic.EqualityComparer`1<class [System.Runtime]System.Type>::GetHashCode(!0)
    ldc.i4 -1521134295
    mul
    call class [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> class [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    ldarg.0
    ldfld int32 Metres::'<Value>k__BackingField'
    callvirt instance int32 class [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::GetHashCode(!0)
    add
    ret
  }

  .method public hidebysig virtual instance bool Equals(object obj) {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = (01 00 02 00 00)
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    ldarg.0
    ldarg.1
    isinst Metres
    callvirt instance bool Metres::Equals(class Metres)
    ret
  }

  .method public hidebysig newslot virtual instance bool Equals(class Metres other) {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = (01 00 02 00 00)
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    ldarg.0
    ldarg.1
    beq.s IL_0033
    ldarg.1
    brfalse.s IL_0031
    ldarg.0
    callvirt instance class [System.Runtime]System.Type Metres::get_EqualityContract()
    ldarg.1
    callvirt instance class [System.Runtime]System.Type Metres::get_EqualityContract()
    call bool [System.Runtime]System.Type::op_Equality(class [System.Runtime]System.Type, class [System.Runtime]System.Type)
    brfalse.s IL_0031
    call class [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> class [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    ldarg.0
    ldfld int32 Metres::'<Value>k__BackingField'
    ldarg.1
    ldfld int32 Metres::'<Value>k__BackingField'
    callvirt instance bool class [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::Equals(!0, !0)
    ret
  IL_0031:
    ldc.i4.0
    ret
  IL_0033:
    ldc.i4.1
    ret
  }

  .method public hidebysig newslot virtual instance class Metres '<Clone>$'() {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = (01 00 01 00 00)
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    ldarg.0
    newobj instance void Metres::.ctor(class Metres)
    ret
  }

  .method family hidebysig specialname rtspecialname instance void .ctor(class Metres original) {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = (01 00 01 00 00)
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ldarg.0
    ldarg.1
    ldfld int32 Metres::'<Value>k__BackingField'
    stfld int32 Metres::'<Value>k__BackingField'
    ret
  }

  .method public hidebysig instance void Deconstruct([out] int32& Value) {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    ldarg.1
    ldarg.0
    call instance int32 Metres::get_Value()
    stind.i4
    ret
  }

  .property instance class [System.Runtime]System.Type EqualityContract() {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = (01 00 01 00 00)
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .get instance class [System.Runtime]System.Type Metres::get_EqualityContract()
  }

  .property instance int32 Value() {
    .get instance int32 Metres::get_Value()
    .set instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Metres::set_Value(int32)
  }

  .property class Metres AdditiveIdentity() {
    .get class Metres Metres::get_AdditiveIdentity()
  }
}

.class abstract sealed beforefieldinit Program extends [System.Runtime]System.Object {
  .method private hidebysig static string Try<T>(class [System.Runtime]System.Func`1<!!0> compute) {
    .maxstack 2
    .locals init ([0] !!0, [1] char, [2] int32, [3] string)
    .try {
      ldarg.0
      callvirt instance !0 class [System.Runtime]System.Func`1<!!0>::Invoke()
      stloc.0
      ldloc.0
      box !!0
      isinst [System.Runtime]System.Char
      brfalse.s IL_0027
      ldloc.0
      box !!0
      isinst [System.Runtime]System.Char
      unbox.any [System.Runtime]System.Char
      stloc.1
      br.s IL_0036
    IL_0027:
      ldloca.s 0
      constrained. !!0
      callvirt instance string [System.Runtime]System.Object::ToString()
      br.s IL_0049
    IL_0036:
      ldstr "#"
      ldloc.1
      stloc.2
      ldloca.s 2
      call instance string [System.Runtime]System.Int32::ToString()
      call string [System.Runtime]System.String::Concat(string, string)
    IL_0049:
      stloc.3
      leave.s IL_0059
    } catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
      callvirt instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
      stloc.3
      leave.s IL_0059
    }
  IL_0059:
    ldloc.3
    ret
  }

  .method private hidebysig static void Line(string[] items) {
    .param [1]
    .custom instance void [System.Runtime]System.ParamArrayAttribute::.ctor() = (01 00 00 00)
    ldstr " "
    ldarg.0
    call string [System.Runtime]System.String::Join(string, string[])
    call void [System.Console]System.Console::WriteLine(string)
    ret
  }

  .method private hidebysig static !!0 Sum<(class [System.Runtime]System.Numerics.IAdditionOperators`3<!!0, !!0, !!0>, class [System.Runtime]System.Numerics.IAdditiveIdentity`2<!!0, !!0>) T>(!!0[] items) {
    .param [1]
    .custom instance void [System.Runtime]System.ParamArrayAttribute::.ctor() = (01 00 00 00)
    .maxstack 2
    .locals init ([0] !!0, [1] !!0[], [2] int32, [3] !!0)
    constrained. !!0
    call !1 class [System.Runtime]System.Numerics.IAdditiveIdentity`2<!!0, !!0>::get_AdditiveIdentity()
    stloc.0
    ldarg.0
    stloc.1
    ldc.i4.0
    stloc.2
    br.s IL_002c
  IL_0012:
    ldloc.1
    ldloc.2
    ldelem !!0
    stloc.3
    ldloc.0
    ldloc.3
    constrained. !!0
    call !2 class [System.Runtime]System.Numerics.IAdditionOperators`3<!!0, !!0, !!0>::op_CheckedAddition(!0, !1)
    stloc.0
    ldloc.2
    ldc.i4.1
    add
    stloc.2
  IL_002c:
    ldloc.2
    ldloc.1
    ldlen
    conv.i4
    blt.s IL_0012
    ldloc.0
    ret
  }

  .method private hidebysig static void Number<(class [System.Runtime]System.Numerics.INumber`1<!!0>, class [System.Runtime]System.Numerics.IMinMaxValue`1<!!0>) T>() {
    .maxstack 5
    .locals init ([0] class Program/'<>c__DisplayClass3_0`1'<!!0>)
    newobj instance void class Program/'<>c__DisplayClass3_0`1'<!!0>::.ctor()
    stloc.0
    ldloc.0
    ldc.i4.7
    constrained. !!0
    call !0 class [System.Runtime]System.Numerics.INumberBase`1<!!0>::CreateChecked<int32>(!!0)
    stfld !0 class Program/'<>c__DisplayClass3_0`1'<!!0>::seven
    ldloc.0
    constrained. !!0
    call !0 class [System.Runtime]System.Numerics.INumberBase`1<!!0>::get_One()
    constrained. !!0
    call !0 class [System.Runtime]System.Numerics.INumberBase`1<!!0>::get_One()
    constrained. !!0
    call !2 class [System.Runtime]System.Numerics.IAdditionOperators`3<!!0, !!0, !!0>::op_Addition(!0, !1)
    stfld !0 class Program/'<>c__DisplayClass3_0`1'<!!0>::two
    ldc.i4.s 15
    newarr [System.Runtime]System.String
    dup
    ldc.i4.0
    ldtoken !!0
    call class [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle(valuetype [System.Runtime]System.RuntimeTypeHandle)
    callvirt instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
    stelem.ref
    dup
    ldc.i4.1
    ldloc.0
    ldftn instance !0 class Program/'<>c__DisplayClass3_0`1'<!!0>::'<Number>b__0'()
    newobj instance void class [System.Runtime]System.Func`1<!!0>::.ctor(object, native int)
    call string Program::Try<!!0>(class [System.Runtime]System.Func`1<!!0>)
    stelem.ref
    dup
    ldc.i4.2
    ldloc.0
    ldftn instance !0 class Program/'<>c__DisplayClass3_0`1'<!!0>::'<Number>b__1'()
    newobj instance void class [System.Runtime]System.Func`1<!!0>::.ctor(object, native int)
    call string Program::Try<!!0>(class [System.Runtime]System.Func`1<!!0>)
    stelem.ref
    dup
    ldc.i4.3
    ldsfld class [System.Runtime]System.Func`1<!0> class Program/'<>c__3`1'<!!0>::'<>9__3_2'
    dup
    brtrue.s IL_00a1
    pop
    ldsfld class Program/'<>c__3`1'<!0> class Program/'<>c__3`1'<!!0>::'<>9'
    ldftn instance !0 class Program/'<>c__3`1'<!!0>::'<Number>b__3_2'()
    newobj instance void class [System.Runtime]System.Func`1<!!0>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<!0> class Program/'<>c__3`1'<!!0>::'<>9__3_2'
  IL_00a1:
    call string Program::Try<!!0>(class [System.Runtime]System.Func`1<!!0>)
    stelem.ref
    dup
    ldc.i4.4
    ldsfld class [System.Runtime]System.Func`1<!0> class Program/'<>c__3`1'<!!0>::'<>9__3_3'
    dup
    brtrue.s IL_00c8
    pop
    ldsfld class Program/'<>c__3`1'<!0> class Program/'<>c__3`1'<!!0>::'<>9'
    ldftn instance !0 class Program/'<>c__3`1'<!!0>::'<Number>b__3_3'()
    newobj instance void class [System.Runtime]System.Func`1<!!0>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<!0> class Program/'<>c__3`1'<!!0>::'<>9__3_3'
  IL_00c8:
    call string Program::Try<!!0>(class [System.Runtime]System.Func`1<!!0>)
    stelem.ref
    dup
    ldc.i4.5
    ldloc.0
    ldftn instance !0 class Program/'<>c__DisplayClass3_0`1'<!!0>::'<Number>b__4'()
    newobj instance void class [System.Runtime]System.Func`1<!!0>::.ctor(object, native int)
    call string Program::Try<!!0>(class [System.Runtime]System.Func`1<!!0>)
    stelem.ref
    dup
    ldc.i4.6
    ldloc.0
    ldftn instance !0 class Program/'<>c__DisplayClass3_0`1'<!!0>::'<Number>b__5'()
    newobj instance void class [System.Runtime]System.Func`1<!!0>::.ctor(object, native int)
    call string Program::Try<!!0>(class [System.Runtime]System.Func`1<!!0>)
    stelem.ref
    dup
    ldc.i4.7
    ldloc.0
    ldftn instance !0 class Program/'<>c__DisplayClass3_0`1'<!!0>::'<Number>b__6'()
    newobj instance void class [System.Runtime]System.Func`1<!!0>::.ctor(object, native int)
    call string Program::Try<!!0>(class [System.Runtime]System.Func`1<!!0>)
    stelem.ref
    dup
    ldc.i4.8
    ldsfld class [System.Runtime]System.Func`1<!0> class Program/'<>c__3`1'<!!0>::'<>9__3_7'
    dup
    brtrue.s IL_012b
    pop
    ldsfld class Program/'<>c__3`1'<!0> class Program/'<>c__3`1'<!!0>::'<>9'
    ldftn instance !0 class Program/'<>c__3`1'<!!0>::'<Number>b__3_7'()
    newobj instance void class [System.Runtime]System.Func`1<!!0>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<!0> class Program/'<>c__3`1'<!!0>::'<>9__3_7'
  IL_012b:
    call string Program::Try<!!0>(class [System.Runtime]System.Func`1<!!0>)
    stelem.ref
    dup
    ldc.i4.s 9
    ldsfld class [System.Runtime]System.Func`1<!0> class Program/'<>c__3`1'<!!0>::'<>9__3_8'
    dup
    brtrue.s IL_0153
    pop
    ldsfld class Program/'<>c__3`1'<!0> class Program/'<>c__3`1'<!!0>::'<>9'
    ldftn instance !0 class Program/'<>c__3`1'<!!0>::'<Number>b__3_8'()
    newobj instance void class [System.Runtime]System.Func`1<!!0>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<!0> class Program/'<>c__3`1'<!!0>::'<>9__3_8'
  IL_0153:
    call string Program::Try<!!0>(class [System.Runtime]System.Func`1<!!0>)
    stelem.ref
    dup
    ldc.i4.s 10
    ldsfld class [System.Runtime]System.Func`1<!0> class Program/'<>c__3`1'<!!0>::'<>9__3_9'
    dup
    brtrue.s IL_017b
    pop
    ldsfld class Program/'<>c__3`1'<!0> class Program/'<>c__3`1'<!!0>::'<>9'
    ldftn instance !0 class Program/'<>c__3`1'<!!0>::'<Number>b__3_9'()
    newobj instance void class [System.Runtime]System.Func`1<!!0>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<!0> class Program/'<>c__3`1'<!!0>::'<>9__3_9'
  IL_017b:
    call string Program::Try<!!0>(class [System.Runtime]System.Func`1<!!0>)
    stelem.ref
    dup
    ldc.i4.s 11
    ldsfld class [System.Runtime]System.Func`1<int32> class Program/'<>c__3`1'<!!0>::'<>9__3_10'
    dup
    brtrue.s IL_01a3
    pop
    ldsfld class Program/'<>c__3`1'<!0> class Program/'<>c__3`1'<!!0>::'<>9'
    ldftn instance int32 class Program/'<>c__3`1'<!!0>::'<Number>b__3_10'()
    newobj instance void class [System.Runtime]System.Func`1<int32>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<int32> class Program/'<>c__3`1'<!!0>::'<>9__3_10'
  IL_01a3:
    call string Program::Try<int32>(class [System.Runtime]System.Func`1<!!0>)
    stelem.ref
    dup
    ldc.i4.s 12
    ldsfld class [System.Runtime]System.Func`1<!0> class Program/'<>c__3`1'<!!0>::'<>9__3_11'
    dup
    brtrue.s IL_01cb
    pop
    ldsfld class Program/'<>c__3`1'<!0> class Program/'<>c__3`1'<!!0>::'<>9'
    ldftn instance !0 class Program/'<>c__3`1'<!!0>::'<Number>b__3_11'()
    newobj instance void class [System.Runtime]System.Func`1<!!0>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<!0> class Program/'<>c__3`1'<!!0>::'<>9__3_11'
  IL_01cb:
    call string Program::Try<!!0>(class [System.Runtime]System.Func`1<!!0>)
    stelem.ref
    dup
    ldc.i4.s 13
    ldloc.0
    ldftn instance bool class Program/'<>c__DisplayClass3_0`1'<!!0>::'<Number>b__12'()
    newobj instance void class [System.Runtime]System.Func`1<bool>::.ctor(object, native int)
    call string Program::Try<bool>(class [System.Runtime]System.Func`1<!!0>)
    stelem.ref
    dup
    ldc.i4.s 14
    ldsfld class [System.Runtime]System.Func`1<int32> class Program/'<>c__3`1'<!!0>::'<>9__3_13'
    dup
    brtrue.s IL_0208
    pop
    ldsfld class Program/'<>c__3`1'<!0> class Program/'<>c__3`1'<!!0>::'<>9'
    ldftn instance int32 class Program/'<>c__3`1'<!!0>::'<Number>b__3_13'()
    newobj instance void class [System.Runtime]System.Func`1<int32>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<int32> class Program/'<>c__3`1'<!!0>::'<>9__3_13'
  IL_0208:
    call string Program::Try<int32>(class [System.Runtime]System.Func`1<!!0>)
    stelem.ref
    call void Program::Line(string[])
    ret
  }

  .method private hidebysig static void Integer<(class [System.Runtime]System.Numerics.IBinaryInteger`1<!!0>, class [System.Runtime]System.Numerics.IMinMaxValue`1<!!0>) T>() {
    .maxstack 5
    .locals init ([0] class Program/'<>c__DisplayClass4_0`1'<!!0>)
    newobj instance void class Program/'<>c__DisplayClass4_0`1'<!!0>::.ctor()
    stloc.0
    call void Program::Number<!!0>()
    ldloc.0
    constrained. !!0
    call !0 class [System.Runtime]System.Numerics.IBinaryNumber`1<!!0>::get_AllBitsSet()
    stfld !0 class Program/'<>c__DisplayClass4_0`1'<!!0>::ones
    ldc.i4.s 10
    newarr [System.Runtime]System.String
    dup
    ldc.i4.0
    ldloc.0
    ldftn instance !0 class Program/'<>c__DisplayClass4_0`1'<!!0>::'<Integer>b__0'()
    newobj instance void class [System.Runtime]System.Func`1<!!0>::.ctor(object, native int)
    call string Program::Try<!!0>(class [System.Runtime]System.Func`1<!!0>)
    stelem.ref
    dup
    ldc.i4.1
    ldloc.0
    ldftn instance !0 class Program/'<>c__DisplayClass4_0`1'<!!0>::'<Integer>b__1'()
    newobj instance void class [System.Runtime]System.Func`1<!!0>::.ctor(object, native int)
    call string Program::Try<!!0>(class [System.Runtime]System.Func`1<!!0>)
    stelem.ref
    dup
    ldc.i4.2
    ldsfld class [System.Runtime]System.Func`1<!0> class Program/'<>c__4`1'<!!0>::'<>9__4_2'
    dup
    brtrue.s IL_006c
    pop
    ldsfld class Program/'<>c__4`1'<!0> class Program/'<>c__4`1'<!!0>::'<>9'
    ldftn instance !0 class Program/'<>c__4`1'<!!0>::'<Integer>b__4_2'()
    newobj instance void class [System.Runtime]System.Func`1<!!0>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<!0> class Program/'<>c__4`1'<!!0>::'<>9__4_2'
  IL_006c:
    call string Program::Try<!!0>(class [System.Runtime]System.Func`1<!!0>)
    stelem.ref
    dup
    ldc.i4.3
    ldloc.0
    ldftn instance !0 class Program/'<>c__DisplayClass4_0`1'<!!0>::'<Integer>b__3'()
    newobj instance void class [System.Runtime]System.Func`1<!!0>::.ctor(object, native int)
    call string Program::Try<!!0>(class [System.Runtime]System.Func`1<!!0>)
    stelem.ref
    dup
    ldc.i4.4
    ldsfld class [System.Runtime]System.Func`1<!0> class Program/'<>c__4`1'<!!0>::'<>9__4_4'
    dup
    brtrue.s IL_00a7
    pop
    ldsfld class Program/'<>c__4`1'<!0> class Program/'<>c__4`1'<!!0>::'<>9'
    ldftn instance !0 class Program/'<>c__4`1'<!!0>::'<Integer>b__4_4'()
    newobj instance void class [System.Runtime]System.Func`1<!!0>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<!0> class Program/'<>c__4`1'<!!0>::'<>9__4_4'
  IL_00a7:
    call string Program::Try<!!0>(class [System.Runtime]System.Func`1<!!0>)
    stelem.ref
    dup
    ldc.i4.5
    ldsfld class [System.Runtime]System.Func`1<!0> class Program/'<>c__4`1'<!!0>::'<>9__4_5'
    dup
    brtrue.s IL_00ce
    pop
    ldsfld class Program/'<>c__4`1'<!0> class Program/'<>c__4`1'<!!0>::'<>9'
    ldftn instance !0 class Program/'<>c__4`1'<!!0>::'<Integer>b__4_5'()
    newobj instance void class [System.Runtime]System.Func`1<!!0>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<!0> class Program/'<>c__4`1'<!!0>::'<>9__4_5'
  IL_00ce:
    call string Program::Try<!!0>(class [System.Runtime]System.Func`1<!!0>)
    stelem.ref
    dup
    ldc.i4.6
    ldsfld class [System.Runtime]System.Func`1<int32> class Program/'<>c__4`1'<!!0>::'<>9__4_6'
    dup
    brtrue.s IL_00f5
    pop
    ldsfld class Program/'<>c__4`1'<!0> class Program/'<>c__4`1'<!!0>::'<>9'
    ldftn instance int32 class Program/'<>c__4`1'<!!0>::'<Integer>b__4_6'()
    newobj instance void class [System.Runtime]System.Func`1<int32>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<int32> class Program/'<>c__4`1'<!!0>::'<>9__4_6'
  IL_00f5:
    call string Program::Try<int32>(class [System.Runtime]System.Func`1<!!0>)
    stelem.ref
    dup
    ldc.i4.7
    ldloc.0
    ldftn instance int32 class Program/'<>c__DisplayClass4_0`1'<!!0>::'<Integer>b__7'()
    newobj instance void class [System.Runtime]System.Func`1<int32>::.ctor(object, native int)
    call string Program::Try<int32>(class [System.Runtime]System.Func`1<!!0>)
    stelem.ref
    dup
    ldc.i4.8
    ldsfld class [System.Runtime]System.Func`1<!0> class Program/'<>c__4`1'<!!0>::'<>9__4_8'
    dup
    brtrue.s IL_0130
    pop
    ldsfld class Program/'<>c__4`1'<!0> class Program/'<>c__4`1'<!!0>::'<>9'
    ldftn instance !0 class Program/'<>c__4`1'<!!0>::'<Integer>b__4_8'()
    newobj instance void class [System.Runtime]System.Func`1<!!0>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<!0> class Program/'<>c__4`1'<!!0>::'<>9__4_8'
  IL_0130:
    call string Program::Try<!!0>(class [System.Runtime]System.Func`1<!!0>)
    stelem.ref
    dup
    ldc.i4.s 9
    ldsfld class [System.Runtime]System.Func`1<!0> class Program/'<>c__4`1'<!!0>::'<>9__4_9'
    dup
    brtrue.s IL_0158
    pop
    ldsfld class Program/'<>c__4`1'<!0> class Program/'<>c__4`1'<!!0>::'<>9'
    ldftn instance !0 class Program/'<>c__4`1'<!!0>::'<Integer>b__4_9'()
    newobj instance void class [System.Runtime]System.Func`1<!!0>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<!0> class Program/'<>c__4`1'<!!0>::'<>9__4_9'
  IL_0158:
    call string Program::Try<!!0>(class [System.Runtime]System.Func`1<!!0>)
    stelem.ref
    call void Program::Line(string[])
    ret
  }

  .method private hidebysig static void Float<(class [System.Runtime]System.Numerics.IBinaryFloatingPointIeee754`1<!!0>, class [System.Runtime]System.Numerics.IMinMaxValue`1<!!0>) T>() {
    .maxstack 5
    call void Program::Number<!!0>()
    ldc.i4.8
    newarr [System.Runtime]System.String
    dup
    ldc.i4.0
    ldsfld class [System.Runtime]System.Func`1<!0> class Program/'<>c__5`1'<!!0>::'<>9__5_0'
    dup
    brtrue.s IL_002c
    pop
    ldsfld class Program/'<>c__5`1'<!0> class Program/'<>c__5`1'<!!0>::'<>9'
    ldftn instance !0 class Program/'<>c__5`1'<!!0>::'<Float>b__5_0'()
    newobj instance void class [System.Runtime]System.Func`1<!!0>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<!0> class Program/'<>c__5`1'<!!0>::'<>9__5_0'
  IL_002c:
    call string Program::Try<!!0>(class [System.Runtime]System.Func`1<!!0>)
    stelem.ref
    dup
    ldc.i4.1
    ldsfld class [System.Runtime]System.Func`1<!0> class Program/'<>c__5`1'<!!0>::'<>9__5_1'
    dup
    brtrue.s IL_0053
    pop
    ldsfld class Program/'<>c__5`1'<!0> class Program/'<>c__5`1'<!!0>::'<>9'
    ldftn instance !0 class Program/'<>c__5`1'<!!0>::'<Float>b__5_1'()
    newobj instance void class [System.Runtime]System.Func`1<!!0>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<!0> class Program/'<>c__5`1'<!!0>::'<>9__5_1'
  IL_0053:
    call string Program::Try<!!0>(class [System.Runtime]System.Func`1<!!0>)
    stelem.ref
    dup
    ldc.i4.2
    ldsfld class [System.Runtime]System.Func`1<!0> class Program/'<>c__5`1'<!!0>::'<>9__5_2'
    dup
    brtrue.s IL_007a
    pop
    ldsfld class Program/'<>c__5`1'<!0> class Program/'<>c__5`1'<!!0>::'<>9'
    ldftn instance !0 class Program/'<>c__5`1'<!!0>::'<Float>b__5_2'()
    newobj instance void class [System.Runtime]System.Func`1<!!0>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<!0> class Program/'<>c__5`1'<!!0>::'<>9__5_2'
  IL_007a:
    call string Program::Try<!!0>(class [System.Runtime]System.Func`1<!!0>)
    stelem.ref
    dup
    ldc.i4.3
    ldsfld class [System.Runtime]System.Func`1<!0> class Program/'<>c__5`1'<!!0>::'<>9__5_3'
    dup
    brtrue.s IL_00a1
    pop
    ldsfld class Program/'<>c__5`1'<!0> class Program/'<>c__5`1'<!!0>::'<>9'
    ldftn instance !0 class Program/'<>c__5`1'<!!0>::'<Float>b__5_3'()
    newobj instance void class [System.Runtime]System.Func`1<!!0>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<!0> class Program/'<>c__5`1'<!!0>::'<>9__5_3'
  IL_00a1:
    call string Program::Try<!!0>(class [System.Runtime]System.Func`1<!!0>)
    stelem.ref
    dup
    ldc.i4.4
    ldsfld class [System.Runtime]System.Func`1<bool> class Program/'<>c__5`1'<!!0>::'<>9__5_4'
    dup
    brtrue.s IL_00c8
    pop
    ldsfld class Program/'<>c__5`1'<!0> class Program/'<>c__5`1'<!!0>::'<>9'
    ldftn instance bool class Program/'<>c__5`1'<!!0>::'<Float>b__5_4'()
    newobj instance void class [System.Runtime]System.Func`1<bool>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<bool> class Program/'<>c__5`1'<!!0>::'<>9__5_4'
  IL_00c8:
    call string Program::Try<bool>(class [System.Runtime]System.Func`1<!!0>)
    stelem.ref
    dup
    ldc.i4.5
    ldsfld class [System.Runtime]System.Func`1<int64> class Program/'<>c__5`1'<!!0>::'<>9__5_5'
    dup
    brtrue.s IL_00ef
    pop
    ldsfld class Program/'<>c__5`1'<!0> class Program/'<>c__5`1'<!!0>::'<>9'
    ldftn instance int64 class Program/'<>c__5`1'<!!0>::'<Float>b__5_5'()
    newobj instance void class [System.Runtime]System.Func`1<int64>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<int64> class Program/'<>c__5`1'<!!0>::'<>9__5_5'
  IL_00ef:
    call string Program::Try<int64>(class [System.Runtime]System.Func`1<!!0>)
    stelem.ref
    dup
    ldc.i4.6
    ldsfld class [System.Runtime]System.Func`1<!0> class Program/'<>c__5`1'<!!0>::'<>9__5_6'
    dup
    brtrue.s IL_0116
    pop
    ldsfld class Program/'<>c__5`1'<!0> class Program/'<>c__5`1'<!!0>::'<>9'
    ldftn instance !0 class Program/'<>c__5`1'<!!0>::'<Float>b__5_6'()
    newobj instance void class [System.Runtime]System.Func`1<!!0>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<!0> class Program/'<>c__5`1'<!!0>::'<>9__5_6'
  IL_0116:
    call string Program::Try<!!0>(class [System.Runtime]System.Func`1<!!0>)
    stelem.ref
    dup
    ldc.i4.7
    ldsfld class [System.Runtime]System.Func`1<int32> class Program/'<>c__5`1'<!!0>::'<>9__5_7'
    dup
    brtrue.s IL_013d
    pop
    ldsfld class Program/'<>c__5`1'<!0> class Program/'<>c__5`1'<!!0>::'<>9'
    ldftn instance int32 class Program/'<>c__5`1'<!!0>::'<Float>b__5_7'()
    newobj instance void class [System.Runtime]System.Func`1<int32>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<int32> class Program/'<>c__5`1'<!!0>::'<>9__5_7'
  IL_013d:
    call string Program::Try<int32>(class [System.Runtime]System.Func`1<!!0>)
    stelem.ref
    call void Program::Line(string[])
    ret
  }

  .method private hidebysig static void Main() {
    .entrypoint
    .maxstack 7
    call void Program::Integer<int8>()
    call void Program::Integer<char>()
    call void Program::Integer<int32>()
    call void Program::Integer<uint64>()
    call void Program::Integer<native int>()
    call void Program::Integer<valuetype [System.Runtime]System.Int128>()
    call void Program::Float<valuetype [System.Runtime]System.Half>()
    call void Program::Float<float64>()
    call void Program::Number<valuetype [System.Runtime]System.Decimal>()
    ldc.i4.2
    newarr [System.Runtime]System.String
    dup
    ldc.i4.0
    ldc.i4.2
    newarr Metres
    dup
    ldc.i4.0
    ldc.i4.3
    newobj instance void Metres::.ctor(int32)
    stelem.ref
    dup
    ldc.i4.1
    ldc.i4.4
    newobj instance void Metres::.ctor(int32)
    stelem.ref
    call !!0 Program::Sum<class Metres>(!!0[])
    callvirt instance string [System.Runtime]System.Object::ToString()
    stelem.ref
    dup
    ldc.i4.1
    ldsfld class [System.Runtime]System.Func`1<bool> Program/'<>c'::'<>9__6_0'
    dup
    brtrue.s IL_0079
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance bool Program/'<>c'::'<Main>b__6_0'()
    newobj instance void class [System.Runtime]System.Func`1<bool>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<bool> Program/'<>c'::'<>9__6_0'
  IL_0079:
    call string Program::Try<bool>(class [System.Runtime]System.Func`1<!!0>)
    stelem.ref
    call void Program::Line(string[])
    ret
  }

  .class nested private serializable sealed beforefieldinit '<>c' extends [System.Runtime]System.Object {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .field public static initonly class Program/'<>c' '<>9'
    .field public static class [System.Runtime]System.Func`1<bool> '<>9__6_0'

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

    .method assembly hidebysig instance bool '<Main>b__6_0'() {
      .maxstack 2
      .locals init ([0] class [System.Runtime]System.Numerics.INumber`1<int32>)
      ldc.i4.1
      box [System.Runtime]System.Int32
      isinst class [System.Runtime]System.Numerics.INumber`1<int32>
      stloc.0
      ldloc.0
      brfalse.s IL_001c
      ldloc.0
      isinst class [System.Runtime]System.Numerics.INumber`1<int64>
      ldnull
      cgt.un
      ldc.i4.0
      ceq
      ret
    IL_001c:
      ldc.i4.0
      ret
    }
  }

  .class nested private serializable sealed beforefieldinit '<>c__3`1'<(class [System.Runtime]System.Numerics.INumber`1<!0>, class [System.Runtime]System.Numerics.IMinMaxValue`1<!0>) T> extends [System.Runtime]System.Object {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .field public static initonly class Program/'<>c__3`1'<!0> '<>9'
    .field public static class [System.Runtime]System.Func`1<!0> '<>9__3_2'
    .field public static class [System.Runtime]System.Func`1<!0> '<>9__3_3'
    .field public static class [System.Runtime]System.Func`1<!0> '<>9__3_7'
    .field public static class [System.Runtime]System.Func`1<!0> '<>9__3_8'
    .field public static class [System.Runtime]System.Func`1<!0> '<>9__3_9'
    .field public static class [System.Runtime]System.Func`1<int32> '<>9__3_10'
    .field public static class [System.Runtime]System.Func`1<!0> '<>9__3_11'
    .field public static class [System.Runtime]System.Func`1<int32> '<>9__3_13'

    .method private hidebysig static specialname rtspecialname void .cctor() {
      newobj instance void class Program/'<>c__3`1'<!0>::.ctor()
      stsfld class Program/'<>c__3`1'<!0> class Program/'<>c__3`1'<!0>::'<>9'
      ret
    }

    .method public hidebysig specialname rtspecialname instance void .ctor() {
      ldarg.0
      call instance void [System.Runtime]System.Object::.ctor()
      ret
    }

    .method assembly hidebysig instance !0 '<Number>b__3_2'() {
      ldc.i4.2
      newarr !0
      dup
      ldc.i4.0
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.IMinMaxValue`1<!0>::get_MaxValue()
      stelem !0
      dup
      ldc.i4.1
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.INumberBase`1<!0>::get_One()
      stelem !0
      call !!0 Program::Sum<!0>(!!0[])
      ret
    }

    .method assembly hidebysig instance !0 '<Number>b__3_3'() {
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.IMinMaxValue`1<!0>::get_MinValue()
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.INumberBase`1<!0>::Abs(!0)
      ret
    }

    .method assembly hidebysig instance !0 '<Number>b__3_7'() {
      ldc.r8 -300.5
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.INumberBase`1<!0>::CreateSaturating<float64>(!!0)
      ret
    }

    .method assembly hidebysig instance !0 '<Number>b__3_8'() {
      ldc.i4 70000
      conv.i8
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.INumberBase`1<!0>::CreateTruncating<int64>(!!0)
      ret
    }

    .method assembly hidebysig instance !0 '<Number>b__3_9'() {
      ldc.r8 (00 00 00 00 00 00 F8 FF) /* -nan */
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.INumberBase`1<!0>::CreateChecked<float64>(!!0)
      ret
    }

    .method assembly hidebysig instance int32 '<Number>b__3_10'() {
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.IMinMaxValue`1<!0>::get_MaxValue()
      call int32 [System.Runtime]System.Int32::CreateSaturating<!0>(!!0)
      ret
    }

    .method assembly hidebysig instance !0 '<Number>b__3_11'() {
      ldstr "9"
      call valuetype [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
      ldnull
      constrained. !0
      call !0 class [System.Runtime]System.ISpanParsable`1<!0>::Parse(valuetype [System.Runtime]System.ReadOnlySpan`1<char>, class [System.Runtime]System.IFormatProvider)
      ret
    }

    .method assembly hidebysig instance int32 '<Number>b__3_13'() {
      constrained. !0
      call int32 class [System.Runtime]System.Numerics.INumberBase`1<!0>::get_Radix()
      ret
    }
  }

  .class nested private serializable sealed beforefieldinit '<>c__4`1'<(class [System.Runtime]System.Numerics.IBinaryInteger`1<!0>, class [System.Runtime]System.Numerics.IMinMaxValue`1<!0>) T> extends [System.Runtime]System.Object {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .field public static initonly class Program/'<>c__4`1'<!0> '<>9'
    .field public static class [System.Runtime]System.Func`1<!0> '<>9__4_2'
    .field public static class [System.Runtime]System.Func`1<!0> '<>9__4_4'
    .field public static class [System.Runtime]System.Func`1<!0> '<>9__4_5'
    .field public static class [System.Runtime]System.Func`1<int32> '<>9__4_6'
    .field public static class [System.Runtime]System.Func`1<!0> '<>9__4_8'
    .field public static class [System.Runtime]System.Func`1<!0> '<>9__4_9'

    .method private hidebysig static specialname rtspecialname void .cctor() {
      newobj instance void class Program/'<>c__4`1'<!0>::.ctor()
      stsfld class Program/'<>c__4`1'<!0> class Program/'<>c__4`1'<!0>::'<>9'
      ret
    }

    .method public hidebysig specialname rtspecialname instance void .ctor() {
      ldarg.0
      call instance void [System.Runtime]System.Object::.ctor()
      ret
    }

    .method assembly hidebysig instance !0 '<Integer>b__4_2'() {
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.INumberBase`1<!0>::get_One()
      ldc.i4.s 9
      constrained. !0
      call !2 class [System.Runtime]System.Numerics.IShiftOperators`3<!0, int32, !0>::op_LeftShift(!0, !1)
      ret
    }

    .method assembly hidebysig instance !0 '<Integer>b__4_4'() {
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.INumberBase`1<!0>::get_One()
      ldc.i4.2
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.IBinaryInteger`1<!0>::RotateRight(!0, int32)
      ret
    }

    .method assembly hidebysig instance !0 '<Integer>b__4_5'() {
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.IMinMaxValue`1<!0>::get_MaxValue()
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.IBinaryNumber`1<!0>::Log2(!0)
      ret
    }

    .method assembly hidebysig instance int32 '<Integer>b__4_6'() {
      .maxstack 1
      .locals init ([0] !0)
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.IMinMaxValue`1<!0>::get_MinValue()
      stloc.0
      ldloca.s 0
      constrained. !0
      callvirt instance int32 class [System.Runtime]System.Numerics.IBinaryInteger`1<!0>::GetShortestBitLength()
      ret
    }

    .method assembly hidebysig instance !0 '<Integer>b__4_8'() {
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.INumberBase`1<!0>::get_One()
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.INumberBase`1<!0>::get_Zero()
      constrained. !0
      call !2 class [System.Runtime]System.Numerics.IDivisionOperators`3<!0, !0, !0>::op_Division(!0, !1)
      ret
    }

    .method assembly hidebysig instance !0 '<Integer>b__4_9'() {
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.IMinMaxValue`1<!0>::get_MaxValue()
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.IMinMaxValue`1<!0>::get_MaxValue()
      constrained. !0
      call !2 class [System.Runtime]System.Numerics.IMultiplyOperators`3<!0, !0, !0>::op_CheckedMultiply(!0, !1)
      ret
    }
  }

  .class nested private serializable sealed beforefieldinit '<>c__5`1'<(class [System.Runtime]System.Numerics.IBinaryFloatingPointIeee754`1<!0>, class [System.Runtime]System.Numerics.IMinMaxValue`1<!0>) T> extends [System.Runtime]System.Object {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .field public static initonly class Program/'<>c__5`1'<!0> '<>9'
    .field public static class [System.Runtime]System.Func`1<!0> '<>9__5_0'
    .field public static class [System.Runtime]System.Func`1<!0> '<>9__5_1'
    .field public static class [System.Runtime]System.Func`1<!0> '<>9__5_2'
    .field public static class [System.Runtime]System.Func`1<!0> '<>9__5_3'
    .field public static class [System.Runtime]System.Func`1<bool> '<>9__5_4'
    .field public static class [System.Runtime]System.Func`1<int64> '<>9__5_5'
    .field public static class [System.Runtime]System.Func`1<!0> '<>9__5_6'
    .field public static class [System.Runtime]System.Func`1<int32> '<>9__5_7'

    .method private hidebysig static specialname rtspecialname void .cctor() {
      newobj instance void class Program/'<>c__5`1'<!0>::.ctor()
      stsfld class Program/'<>c__5`1'<!0> class Program/'<>c__5`1'<!0>::'<>9'
      ret
    }

    .method public hidebysig specialname rtspecialname instance void .ctor() {
      ldarg.0
      call instance void [System.Runtime]System.Object::.ctor()
      ret
    }

    .method assembly hidebysig instance !0 '<Float>b__5_0'() {
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.IFloatingPointConstants`1<!0>::get_Tau()
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.IFloatingPointConstants`1<!0>::get_Pi()
      constrained. !0
      call !2 class [System.Runtime]System.Numerics.IDivisionOperators`3<!0, !0, !0>::op_Division(!0, !1)
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.IRootFunctions`1<!0>::Sqrt(!0)
      ret
    }

    .method assembly hidebysig instance !0 '<Float>b__5_1'() {
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.IFloatingPointConstants`1<!0>::get_E()
      ldc.i4.1
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.IFloatingPoint`1<!0>::Round(!0, int32)
      ret
    }

    .method assembly hidebysig instance !0 '<Float>b__5_2'() {
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.IFloatingPointIeee754`1<!0>::get_NegativeZero()
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.INumberBase`1<!0>::get_Zero()
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.INumber`1<!0>::Max(!0, !0)
      ret
    }

    .method assembly hidebysig instance !0 '<Float>b__5_3'() {
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.IFloatingPointIeee754`1<!0>::get_NaN()
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.ISignedNumber`1<!0>::get_NegativeOne()
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.INumber`1<!0>::MaxNumber(!0, !0)
      ret
    }

    .method assembly hidebysig instance bool '<Float>b__5_4'() {
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.INumberBase`1<!0>::get_Zero()
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.IFloatingPointIeee754`1<!0>::BitIncrement(!0)
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.IFloatingPointIeee754`1<!0>::get_Epsilon()
      constrained. !0
      call !2 class [System.Runtime]System.Numerics.IEqualityOperators`3<!0, !0, bool>::op_Equality(!0, !1)
      ret
    }

    .method assembly hidebysig instance int64 '<Float>b__5_5'() {
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.IFloatingPointIeee754`1<!0>::get_NegativeInfinity()
      constrained. !0
      call !!0 class [System.Runtime]System.Numerics.IFloatingPoint`1<!0>::ConvertToInteger<int64>(!0)
      ret
    }

    .method assembly hidebysig instance !0 '<Float>b__5_6'() {
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.IFloatingPointConstants`1<!0>::get_Pi()
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.IFloatingPointConstants`1<!0>::get_E()
      constrained. !0
      call !2 class [System.Runtime]System.Numerics.IBitwiseOperators`3<!0, !0, !0>::op_BitwiseAnd(!0, !1)
      ret
    }

    .method assembly hidebysig instance int32 '<Float>b__5_7'() {
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.IFloatingPointIeee754`1<!0>::get_NaN()
      constrained. !0
      call int32 class [System.Runtime]System.Numerics.INumber`1<!0>::Sign(!0)
      ret
    }
  }

  .class nested private sealed beforefieldinit '<>c__DisplayClass3_0`1'<(class [System.Runtime]System.Numerics.INumber`1<!0>, class [System.Runtime]System.Numerics.IMinMaxValue`1<!0>) T> extends [System.Runtime]System.Object {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .field public !0 seven
    .field public !0 two

    .method public hidebysig specialname rtspecialname instance void .ctor() {
      ldarg.0
      call instance void [System.Runtime]System.Object::.ctor()
      ret
    }

    .method assembly hidebysig instance !0 '<Number>b__0'() {
      ldarg.0
      ldfld !0 class Program/'<>c__DisplayClass3_0`1'<!0>::seven
      ldarg.0
      ldfld !0 class Program/'<>c__DisplayClass3_0`1'<!0>::two
      constrained. !0
      call !2 class [System.Runtime]System.Numerics.IDivisionOperators`3<!0, !0, !0>::op_Division(!0, !1)
      ret
    }

    .method assembly hidebysig instance !0 '<Number>b__1'() {
      ldarg.0
      ldfld !0 class Program/'<>c__DisplayClass3_0`1'<!0>::seven
      ldarg.0
      ldfld !0 class Program/'<>c__DisplayClass3_0`1'<!0>::two
      constrained. !0
      call !2 class [System.Runtime]System.Numerics.IModulusOperators`3<!0, !0, !0>::op_Modulus(!0, !1)
      ldarg.0
      ldfld !0 class Program/'<>c__DisplayClass3_0`1'<!0>::seven
      ldarg.0
      ldfld !0 class Program/'<>c__DisplayClass3_0`1'<!0>::two
      constrained. !0
      call !2 class [System.Runtime]System.Numerics.IMultiplyOperators`3<!0, !0, !0>::op_Multiply(!0, !1)
      constrained. !0
      call !2 class [System.Runtime]System.Numerics.ISubtractionOperators`3<!0, !0, !0>::op_Subtraction(!0, !1)
      ret
    }

    .method assembly hidebysig instance !0 '<Number>b__4'() {
      ldarg.0
      ldfld !0 class Program/'<>c__DisplayClass3_0`1'<!0>::seven
      constrained. !0
      call !1 class [System.Runtime]System.Numerics.IUnaryNegationOperators`2<!0, !0>::op_UnaryNegation(!0)
      ldarg.0
      ldfld !0 class Program/'<>c__DisplayClass3_0`1'<!0>::two
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.INumberBase`1<!0>::MaxMagnitudeNumber(!0, !0)
      ret
    }

    .method assembly hidebysig instance !0 '<Number>b__5'() {
      ldarg.0
      ldfld !0 class Program/'<>c__DisplayClass3_0`1'<!0>::seven
      ldarg.0
      ldfld !0 class Program/'<>c__DisplayClass3_0`1'<!0>::two
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.INumber`1<!0>::MinNumber(!0, !0)
      ret
    }

    .method assembly hidebysig instance !0 '<Number>b__6'() {
      ldarg.0
      ldfld !0 class Program/'<>c__DisplayClass3_0`1'<!0>::two
      ldarg.0
      ldfld !0 class Program/'<>c__DisplayClass3_0`1'<!0>::seven
      ldarg.0
      ldfld !0 class Program/'<>c__DisplayClass3_0`1'<!0>::two
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.INumber`1<!0>::Clamp(!0, !0, !0)
      ret
    }

    .method assembly hidebysig instance bool '<Number>b__12'() {
      .maxstack 2
      ldarg.0
      ldfld !0 class Program/'<>c__DisplayClass3_0`1'<!0>::seven
      ldarg.0
      ldfld !0 class Program/'<>c__DisplayClass3_0`1'<!0>::two
      constrained. !0
      call !2 class [System.Runtime]System.Numerics.IComparisonOperators`3<!0, !0, bool>::op_GreaterThan(!0, !1)
      brfalse.s IL_0051
      ldarg.0
      ldfld !0 class Program/'<>c__DisplayClass3_0`1'<!0>::seven
      constrained. !0
      call bool class [System.Runtime]System.Numerics.INumberBase`1<!0>::IsOddInteger(!0)
      brfalse.s IL_0051
      ldarg.0
      ldfld !0 class Program/'<>c__DisplayClass3_0`1'<!0>::two
      constrained. !0
      call bool class [System.Runtime]System.Numerics.INumberBase`1<!0>::IsZero(!0)
      brtrue.s IL_0051
      ldarg.0
      ldfld !0 class Program/'<>c__DisplayClass3_0`1'<!0>::two
      constrained. !0
      call bool class [System.Runtime]System.Numerics.INumberBase`1<!0>::IsFinite(!0)
      ret
    IL_0051:
      ldc.i4.0
      ret
    }
  }

  .class nested private sealed beforefieldinit '<>c__DisplayClass4_0`1'<(class [System.Runtime]System.Numerics.IBinaryInteger`1<!0>, class [System.Runtime]System.Numerics.IMinMaxValue`1<!0>) T> extends [System.Runtime]System.Object {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .field public !0 ones

    .method public hidebysig specialname rtspecialname instance void .ctor() {
      ldarg.0
      call instance void [System.Runtime]System.Object::.ctor()
      ret
    }

    .method assembly hidebysig instance !0 '<Integer>b__0'() {
      ldarg.0
      ldfld !0 class Program/'<>c__DisplayClass4_0`1'<!0>::ones
      ldc.i4.3
      constrained. !0
      call !2 class [System.Runtime]System.Numerics.IShiftOperators`3<!0, int32, !0>::op_UnsignedRightShift(!0, !1)
      ret
    }

    .method assembly hidebysig instance !0 '<Integer>b__1'() {
      ldarg.0
      ldfld !0 class Program/'<>c__DisplayClass4_0`1'<!0>::ones
      ldc.i4.3
      constrained. !0
      call !2 class [System.Runtime]System.Numerics.IShiftOperators`3<!0, int32, !0>::op_RightShift(!0, !1)
      ret
    }

    .method assembly hidebysig instance !0 '<Integer>b__3'() {
      ldarg.0
      ldfld !0 class Program/'<>c__DisplayClass4_0`1'<!0>::ones
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.INumberBase`1<!0>::get_One()
      constrained. !0
      call !2 class [System.Runtime]System.Numerics.IBitwiseOperators`3<!0, !0, !0>::op_ExclusiveOr(!0, !1)
      constrained. !0
      call !0 class [System.Runtime]System.Numerics.IBinaryInteger`1<!0>::PopCount(!0)
      ret
    }

    .method assembly hidebysig instance int32 '<Integer>b__7'() {
      ldarg.0
      ldflda !0 class Program/'<>c__DisplayClass4_0`1'<!0>::ones
      constrained. !0
      callvirt instance int32 class [System.Runtime]System.Numerics.IBinaryInteger`1<!0>::GetByteCount()
      ret
    }
  }
}
