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
.assembly modern {
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = (01 00 08 00 00 00 00 00)
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = (
      01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78 63 65 70 74 69 6F 6E 54
      68 72 6F 77 73 01)
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = (01 00 02 00 00 00 00 00)
  .permissionset reqmin = {[System.Runtime]System.Security.Permissions.SecurityPermissionAttribute = {
      property bool 'SkipVerification' = bool(true)}}
}
.module modern.exe
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = (01 00 00 00)
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = (01 00 0B 00 00 00 00 00)

.method private hidebysig static specialname rtspecialname void .cctor() {
  call void Modern::Initialize()
  ret
}

.class sequential sealed beforefieldinit Point extends [System.Runtime]System.ValueType
    implements class [System.Runtime]System.IEquatable`1<valuetype Point> {
  .field private int32 '<X>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
  .field private string '<Name>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)

  .method public hidebysig specialname rtspecialname instance void .ctor(int32 X, string Name) {
    ldarg.0
    ldarg.1
    stfld int32 Point::'<X>k__BackingField'
    ldarg.0
    ldarg.2
    stfld string Point::'<Name>k__BackingField'
    ret
  }

  .method public hidebysig specialname instance int32 get_X() {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = (01 00 00 00)
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    ldarg.0
    ldfld int32 Point::'<X>k__BackingField'
    ret
  }

  .method public hidebysig specialname instance void set_X(int32 'value') {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    ldarg.0
    ldarg.1
    stfld int32 Point::'<X>k__BackingField'
    ret
  }

  .method public hidebysig specialname instance string get_Name() {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = (01 00 00 00)
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    ldarg.0
    ldfld string Point::'<Name>k__BackingField'
    ret
  }

  .method public hidebysig specialname instance void set_Name(string 'value') {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    ldarg.0
    ldarg.1
    stfld string Point::'<Name>k__BackingField'
    ret
  }

  .method public hidebysig virtual instance string ToString() {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = (01 00 00 00)
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .maxstack 2
    .locals init ([0] class [System.Runtime]System.Text.StringBuilder)
    newobj instance void [System.Runtime]System.Text.StringBuilder::.ctor()
    stloc.0
    ldloc.0
    ldstr "Point"
    callvirt instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    pop
    ldloc.0
    ldstr " { "
    callvirt instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    pop
    ldarg.0
    ldloc.0
    call instance bool Point::PrintMembers(class [System.Runtime]System.Text.StringBuilder)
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

  .method private hidebysig instance bool PrintMembers(class [System.Runtime]System.Text.StringBuilder builder) {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = (01 00 00 00)
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .maxstack 2
    .locals init ([0] int32)
    ldarg.1
    ldstr "X = "
    callvirt instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    pop
    ldarg.1
    ldarg.0
    call instance int32 Point::get_X()
    stloc.0
    ldloca.s 0
    constrained. [System.Runtime]System.Int32
    callvirt instance string [System.Runtime]System.Object::ToString()
    callvirt instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    pop
    ldarg.1
    ldstr ", Name = "
    callvirt instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    pop
    ldarg.1
    ldarg.0
    call instance string Point::get_Name()
    callvirt instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(object)
    pop
    ldc.i4.1
    ret
  }

  .method public hidebysig static specialname bool op_Inequality(valuetype Point left, valuetype Point right) {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    ldarg.0
    ldarg.1
    call bool Point::op_Equality(valuetype Point, valuetype Point)
    ldc.i4.0
    ceq
    ret
  }

  .method public hidebysig static specialname bool op_Equality(valuetype Point left, valuetype Point right) {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    ldarga.s left
    ldarg.1
    call instance bool Point::Equals(valuetype Point)
    ret
  }

  .method public hidebysig virtual instance int32 GetHashCode() {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = (01 00 00 00)
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    call class [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> class [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    ldarg.0
    ldfld int32 Point::'<X>k__BackingField'
    callvirt instance int32 class [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::GetHashCode(!0)
    ldc.i4 -1521134295
    mul
    call class [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> class [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::get_Default()
    ldarg.0
    ldfld string Point::'<Name>k__BackingField'
    callvirt instance int32 class [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::GetHashCode(!0)
    add
    ret
  }

  .method public hidebysig virtual instance bool Equals(object obj) {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = (01 00 00 00)
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    ldarg.1
    isinst Point
    brfalse.s IL_0015
    ldarg.0
    ldarg.1
    unbox.any Point
    call instance bool Point::Equals(valuetype Point)
    ret
  IL_0015:
    ldc.i4.0
    ret
  }

  .method public hidebysig newslot virtual final instance bool Equals(valuetype Point other) {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = (01 00 00 00)
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    call class [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> class [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    ldarg.0
    ldfld int32 Point::'<X>k__BackingField'
    ldarg.1
    ldfld int32 Point::'<X>k__BackingField'
    callvirt instance bool class [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::Equals(!0, !0)
    brfalse.s IL_002f
    call class [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> class [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::get_Default()
    ldarg.0
    ldfld string Point::'<Name>k__BackingField'
    ldarg.1
    ldfld string Point::'<Name>k__BackingField'
    callvirt instance bool class [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::Equals(!0, !0)
    ret
  IL_002f:
    ldc.i4.0
    ret
  }

  .method public hidebysig instance void Deconstruct([out] int32& X, [out] string& Name) {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = (01 00 00 00)
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    ldarg.1
    ldarg.0
    call instance int32 Point::get_X()
    stind.i4
    ldarg.2
    ldarg.0
    call instance string Point::get_Name()
    stind.ref
    ret
  }

  .property instance int32 X() {
    .get instance int32 Point::get_X()
    .set instance void Point::set_X(int32)
  }

  .property instance string Name() {
    .get instance string Point::get_Name()
    .set instance void Point::set_Name(string)
  }
}

.class sequential sealed beforefieldinit Cursor extends [System.Runtime]System.ValueType {
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsByRefLikeAttribute::.ctor() = (01 00 00 00)
  .custom instance void [System.Runtime]System.ObsoleteAttribute::.ctor(string, bool) = (
      01 00 52 54 79 70 65 73 20 77 69 74 68 20 65 6D 62 65 64 64 65 64 20 72
      65 66 65 72 65 6E 63 65 73 20 61 72 65 20 6E 6F 74 20 73 75 70 70 6F 72
      74 65 64 20 69 6E 20 74 68 69 73 20 76 65 72 73 69 6F 6E 20 6F 66 20 79
      6F 75 72 20 63 6F 6D 70 69 6C 65 72 2E 01 00 00)
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerFeatureRequiredAttribute::.ctor(string) = (01 00 0A 52 65 66 53 74 72 75 63 74 73 00 00)
  .field private int32& place

  .method public hidebysig specialname rtspecialname instance void .ctor(int32& place) {
    ldarg.0
    ldarg.1
    stfld int32& Cursor::place
    ret
  }

  .method public hidebysig instance void Step() {
    ldarg.0
    ldfld int32& Cursor::place
    ldarg.0
    ldfld int32& Cursor::place
    ldind.i4
    ldc.i4.1
    add
    stind.i4
    ret
  }
}

.class abstract sealed beforefieldinit Modern extends [System.Runtime]System.Object {
  .method assembly hidebysig static void Initialize() {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.ModuleInitializerAttribute::.ctor() = (01 00 00 00)
    ldstr "module initializer"
    call void [System.Console]System.Console::WriteLine(string)
    ret
  }

  .method private hidebysig static int32 Twice(int32 x) {
    ldc.i4.2
    ldarg.0
    mul
    ret
  }

  .method private hidebysig static string Kind(object 'value') {
    .maxstack 2
    .locals init ([0] string, [1] class [System.Runtime]System.Runtime.CompilerServices.ITuple,
        [2] object)
    ldarg.0
    isinst [System.Runtime]System.Int32
    brfalse.s IL_0013
    ldarg.0
    unbox.any [System.Runtime]System.Int32
    ldc.i4.5
    bgt.s IL_0041
    br.s IL_0051
  IL_0013:
    ldarg.0
    isinst [System.Runtime]System.Runtime.CompilerServices.ITuple
    stloc.1
    ldloc.1
    brfalse.s IL_0051
    ldloc.1
    callvirt instance int32 [System.Runtime]System.Runtime.CompilerServices.ITuple::get_Length()
    ldc.i4.2
    bne.un.s IL_0051
    ldloc.1
    ldc.i4.0
    callvirt instance object [System.Runtime]System.Runtime.CompilerServices.ITuple::get_Item(int32)
    stloc.2
    ldloc.2
    isinst [System.Runtime]System.Int32
    brfalse.s IL_0051
    ldloc.2
    unbox.any [System.Runtime]System.Int32
    ldc.i4.1
    beq.s IL_0049
    br.s IL_0051
  IL_0041:
    ldstr "big"
    stloc.0
    br.s IL_0057
  IL_0049:
    ldstr "pair"
    stloc.0
    br.s IL_0057
  IL_0051:
    ldarg.0
    call void '<PrivateImplementationDetails>'::ThrowSwitchExpressionException(object)
  IL_0057:
    ldloc.0
    ret
  }

  .method private hidebysig static void Main() {
    .entrypoint
    .maxstack 10
    .locals init ([0] valuetype Point, [1] int32, [2] method int32 *(int32),
        [3] class [System.Runtime]System.Threading.Lock, [4] int64,
        [5] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler,
        [6] valuetype Point, [7] valuetype Cursor,
        [8] valuetype [System.Runtime]System.Threading.Lock/Scope, [9] method int32 *(int32),
        [10] int32, [11] bool,
        [12] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler,
        [13] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler)
    ldloca.s 0
    ldc.i4.1
    ldstr "p"
    call instance void Point::.ctor(int32, string)
    ldloca.s 5
    ldc.i4.3
    ldc.i4.4
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
    ldloca.s 5
    ldloc.0
    stloc.s 6
    ldloca.s 6
    ldc.i4.3
    call instance void Point::set_X(int32)
    ldloc.s 6
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<valuetype Point>(!!0)
    ldloca.s 5
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 5
    ldloc.0
    ldc.i4.1
    ldstr "p"
    newobj instance void Point::.ctor(int32, string)
    call bool Point::op_Equality(valuetype Point, valuetype Point)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    ldloca.s 5
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 5
    ldc.i4.1
    ldc.i4.2
    newobj instance void valuetype [System.Runtime]System.ValueTuple`2<int32, int32>::.ctor(!0, !1)
    box valuetype [System.Runtime]System.ValueTuple`2<int32, int32>
    call string Modern::Kind(object)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    ldloca.s 5
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 5
    ldc.i4.1
    ldc.i4.2
    ldc.i4.3
    ldc.i4.4
    ldc.i4.5
    ldc.i4.6
    ldc.i4.7
    ldc.i4.8
    ldc.i4.s 9
    newobj instance void valuetype [System.Runtime]System.ValueTuple`2<int32, int32>::.ctor(!0, !1)
    newobj instance void valuetype [System.Runtime]System.ValueTuple`8<int32, int32, int32, int32, int32, int32, int32, valuetype [System.Runtime]System.ValueTuple`2<int32, int32>>::.ctor(!0, !1, !2, !3, !4, !5, !6, !7)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<valuetype [System.Runtime]System.ValueTuple`8<int32, int32, int32, int32, int32, int32, int32, valuetype [System.Runtime]System.ValueTuple`2<int32, int32>>>(!!0)
    ldloca.s 5
    call instance string valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    call void [System.Console]System.Console::WriteLine(string)
    .try {
      ldc.i4.2
      box [System.Runtime]System.Int32
      call string Modern::Kind(object)
      pop
      leave.s IL_00bf
    } catch [System.Runtime]System.Runtime.CompilerServices.SwitchExpressionException {
      callvirt instance object [System.Runtime]System.Runtime.CompilerServices.SwitchExpressionException::get_UnmatchedValue()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_00bf
    }
  IL_00bf:
    ldc.i4.1
    stloc.1
    ldloca.s 1
    newobj instance void Cursor::.ctor(int32&)
    stloc.s 7
    ldloca.s 7
    call instance void Cursor::Step()
    ldftn int32 Modern::Twice(int32)
    stloc.2
    newobj instance void [System.Runtime]System.Threading.Lock::.ctor()
    stloc.3
    ldloc.3
    callvirt instance valuetype [System.Runtime]System.Threading.Lock/Scope [System.Runtime]System.Threading.Lock::EnterScope()
    stloc.s 8
    .try {
      ldloc.2
      stloc.s 9
      ldloc.1
      ldloc.s 9
      calli int32(int32)
      stloc.s 10
      ldloca.s 10
      call instance string [System.Runtime]System.Int32::ToString()
      ldstr " "
      ldloc.3
      callvirt instance bool [System.Runtime]System.Threading.Lock::get_IsHeldByCurrentThread()
      stloc.s 11
      ldloca.s 11
      call instance string [System.Runtime]System.Boolean::ToString()
      call string [System.Runtime]System.String::Concat(string, string, string)
      call void [System.Console]System.Console::WriteLine(string)
      leave.s IL_0122
    } finally {
      ldloca.s 8
      call instance void valuetype [System.Runtime]System.Threading.Lock/Scope::Dispose()
      endfinally
    }
  IL_0122:
    ldloc.0
    box Point
    dup
    call !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Unbox<valuetype Point>(object)
    ldc.i4.5
    call instance void Point::set_X(int32)
    call void [System.Console]System.Console::WriteLine(object)
    ldloca.s 12
    ldc.i4.3
    ldc.i4.4
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
    ldloca.s 12
    ldc.i4.m1
    call int16 [System.Runtime]System.Int16::LeadingZeroCount(int16)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int16>(!!0)
    ldloca.s 12
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 12
    ldc.i4.s -127
    ldc.i4.1
    call int8 [System.Runtime]System.SByte::RotateRight(int8, int32)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int8>(!!0)
    ldloca.s 12
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 12
    ldc.i4.0
    conv.i8
    call int64 [System.Runtime]System.Int64::TrailingZeroCount(int64)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int64>(!!0)
    ldloca.s 12
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 12
    ldc.r8 2.0
    call float64 [System.Runtime]System.Double::Sqrt(float64)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<float64>(!!0)
    ldloca.s 12
    call instance string valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    call void [System.Console]System.Console::WriteLine(string)
    ldloca.s 13
    ldc.i4.2
    ldc.i4.3
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
    ldloca.s 13
    ldc.i4.s -3
    conv.i8
    ldc.i8 9223372036854775807
    ldloca.s 4
    call int64 [System.Runtime]System.Math::BigMul(int64, int64, int64&)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int64>(!!0)
    ldloca.s 13
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 13
    ldloc.s 4
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int64>(!!0)
    ldloca.s 13
    ldstr " "
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    ldloca.s 13
    ldc.i4.s -7
    ldc.i4.2
    call valuetype [System.Runtime]System.ValueTuple`2<int32, int32> [System.Runtime]System.Math::DivRem(int32, int32)
    call instance void valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<valuetype [System.Runtime]System.ValueTuple`2<int32, int32>>(!!0)
    ldloca.s 13
    call instance string valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    call void [System.Console]System.Console::WriteLine(string)
    .try {
      ldc.i8 -9223372036854775808
      ldloc.1
      conv.i8
      add
      ldc.i4.2
      conv.i8
      sub
      call int64 [System.Runtime]System.Int64::Abs(int64)
      pop
      leave.s IL_0234
    } catch [System.Runtime]System.OverflowException {
      pop
      ldstr "no absolute value"
      call void [System.Console]System.Console::WriteLine(string)
      leave.s IL_0234
    }
  IL_0234:
    ret
  }
}

.class sealed '<PrivateImplementationDetails>' extends [System.Runtime]System.Object {
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)

  .method assembly hidebysig static void ThrowSwitchExpressionException(object unmatchedValue) {
    ldarg.0
    newobj instance void [System.Runtime]System.Runtime.CompilerServices.SwitchExpressionException::.ctor(object)
    throw
  }
}
