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
.assembly wide_numbers {
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = (01 00 08 00 00 00 00 00)
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = (
      01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78 63 65 70 74 69 6F 6E 54
      68 72 6F 77 73 01)
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = (01 00 02 00 00 00 00 00)
  .permissionset reqmin = {[System.Runtime]System.Security.Permissions.SecurityPermissionAttribute = {
      property bool 'SkipVerification' = bool(true)}}
}
.module wide_numbers.exe
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = (01 00 00 00)
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = (01 00 0B 00 00 00 00 00)

.class abstract sealed beforefieldinit Program extends [System.Runtime]System.Object {
  .method private hidebysig static void Show(class [System.Runtime]System.Func`1<object>[] items) {
    .param [1]
    .custom instance void [System.Runtime]System.ParamArrayAttribute::.ctor() = (01 00 00 00)
    .maxstack 2
    .locals init ([0] class [System.Runtime]System.Func`1<object>[], [1] int32,
        [2] class [System.Runtime]System.Func`1<object>)
    ldarg.0
    stloc.0
    ldc.i4.0
    stloc.1
    br.s IL_004c
  IL_0006:
    ldloc.0
    ldloc.1
    ldelem.ref
    stloc.2
    .try {
      ldloc.2
      callvirt instance !0 class [System.Runtime]System.Func`1<object>::Invoke()
      dup
      brtrue.s IL_0017
      pop
      ldnull
      br.s IL_001c
    IL_0017:
      callvirt instance string [System.Runtime]System.Object::ToString()
    IL_001c:
      ldstr " "
      call string [System.Runtime]System.String::Concat(string, string)
      call void [System.Console]System.Console::Write(string)
      leave.s IL_0048
    } catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
      callvirt instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
      ldstr " "
      call string [System.Runtime]System.String::Concat(string, string)
      call void [System.Console]System.Console::Write(string)
      leave.s IL_0048
    }
  IL_0048:
    ldloc.1
    ldc.i4.1
    add
    stloc.1
  IL_004c:
    ldloc.1
    ldloc.0
    ldlen
    conv.i4
    blt.s IL_0006
    call void [System.Console]System.Console::WriteLine()
    ret
  }

  .method private hidebysig static void Main() {
    .entrypoint
    .maxstack 5
    .locals init ([0] class Program/'<>c__DisplayClass1_0')
    newobj instance void Program/'<>c__DisplayClass1_0'::.ctor()
    stloc.0
    ldloc.0
    ldstr "-123456789012345678901234567890123456789"
    call valuetype [System.Runtime]System.Int128 valuetype [System.Runtime]System.Int128::Parse(string)
    stfld valuetype [System.Runtime]System.Int128 Program/'<>c__DisplayClass1_0'::big
    ldloc.0
    call valuetype [System.Runtime]System.Int128 valuetype [System.Runtime]System.Int128::get_MinValue()
    stfld valuetype [System.Runtime]System.Int128 Program/'<>c__DisplayClass1_0'::min
    ldloc.0
    call valuetype [System.Runtime]System.UInt128 valuetype [System.Runtime]System.UInt128::get_MaxValue()
    stfld valuetype [System.Runtime]System.UInt128 Program/'<>c__DisplayClass1_0'::max
    ldc.i4.6
    newarr class [System.Runtime]System.Func`1<object>
    dup
    ldc.i4.0
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass1_0'::'<Main>b__0'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    stelem.ref
    dup
    ldc.i4.1
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass1_0'::'<Main>b__1'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    stelem.ref
    dup
    ldc.i4.2
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass1_0'::'<Main>b__2'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    stelem.ref
    dup
    ldc.i4.3
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass1_0'::'<Main>b__3'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    stelem.ref
    dup
    ldc.i4.4
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass1_0'::'<Main>b__4'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    stelem.ref
    dup
    ldc.i4.5
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass1_0'::'<Main>b__5'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    stelem.ref
    call void Program::Show(class [System.Runtime]System.Func`1<object>[])
    ldc.i4.6
    newarr class [System.Runtime]System.Func`1<object>
    dup
    ldc.i4.0
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass1_0'::'<Main>b__6'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    stelem.ref
    dup
    ldc.i4.1
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass1_0'::'<Main>b__7'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    stelem.ref
    dup
    ldc.i4.2
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass1_0'::'<Main>b__8'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    stelem.ref
    dup
    ldc.i4.3
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass1_0'::'<Main>b__9'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    stelem.ref
    dup
    ldc.i4.4
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass1_0'::'<Main>b__10'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    stelem.ref
    dup
    ldc.i4.5
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass1_0'::'<Main>b__11'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    stelem.ref
    call void Program::Show(class [System.Runtime]System.Func`1<object>[])
    ldc.i4.s 9
    newarr class [System.Runtime]System.Func`1<object>
    dup
    ldc.i4.0
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass1_0'::'<Main>b__12'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    stelem.ref
    dup
    ldc.i4.1
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass1_0'::'<Main>b__13'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    stelem.ref
    dup
    ldc.i4.2
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_14'
    dup
    brtrue.s IL_013c
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Main>b__1_14'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_14'
  IL_013c:
    stelem.ref
    dup
    ldc.i4.3
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_15'
    dup
    brtrue.s IL_015e
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Main>b__1_15'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_15'
  IL_015e:
    stelem.ref
    dup
    ldc.i4.4
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_16'
    dup
    brtrue.s IL_0180
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Main>b__1_16'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_16'
  IL_0180:
    stelem.ref
    dup
    ldc.i4.5
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass1_0'::'<Main>b__17'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    stelem.ref
    dup
    ldc.i4.6
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass1_0'::'<Main>b__18'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    stelem.ref
    dup
    ldc.i4.7
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass1_0'::'<Main>b__19'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    stelem.ref
    dup
    ldc.i4.8
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_20'
    dup
    brtrue.s IL_01cf
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Main>b__1_20'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_20'
  IL_01cf:
    stelem.ref
    call void Program::Show(class [System.Runtime]System.Func`1<object>[])
    ldc.i4.6
    newarr class [System.Runtime]System.Func`1<object>
    dup
    ldc.i4.0
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass1_0'::'<Main>b__21'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    stelem.ref
    dup
    ldc.i4.1
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass1_0'::'<Main>b__22'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    stelem.ref
    dup
    ldc.i4.2
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass1_0'::'<Main>b__23'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    stelem.ref
    dup
    ldc.i4.3
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass1_0'::'<Main>b__24'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    stelem.ref
    dup
    ldc.i4.4
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_25'
    dup
    brtrue.s IL_0238
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Main>b__1_25'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_25'
  IL_0238:
    stelem.ref
    dup
    ldc.i4.5
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass1_0'::'<Main>b__26'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    stelem.ref
    call void Program::Show(class [System.Runtime]System.Func`1<object>[])
    ldloc.0
    ldc.i4.1
    call valuetype [System.Runtime]System.Half valuetype [System.Runtime]System.Half::op_Explicit(int32)
    ldc.i4.3
    call valuetype [System.Runtime]System.Half valuetype [System.Runtime]System.Half::op_Explicit(int32)
    call valuetype [System.Runtime]System.Half valuetype [System.Runtime]System.Half::op_Division(valuetype [System.Runtime]System.Half, valuetype [System.Runtime]System.Half)
    stfld valuetype [System.Runtime]System.Half Program/'<>c__DisplayClass1_0'::third
    ldc.i4.s 15
    newarr class [System.Runtime]System.Func`1<object>
    dup
    ldc.i4.0
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass1_0'::'<Main>b__27'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    stelem.ref
    dup
    ldc.i4.1
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass1_0'::'<Main>b__28'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    stelem.ref
    dup
    ldc.i4.2
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass1_0'::'<Main>b__29'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    stelem.ref
    dup
    ldc.i4.3
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_30'
    dup
    brtrue.s IL_02b9
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Main>b__1_30'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_30'
  IL_02b9:
    stelem.ref
    dup
    ldc.i4.4
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_31'
    dup
    brtrue.s IL_02db
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Main>b__1_31'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_31'
  IL_02db:
    stelem.ref
    dup
    ldc.i4.5
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_32'
    dup
    brtrue.s IL_02fd
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Main>b__1_32'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_32'
  IL_02fd:
    stelem.ref
    dup
    ldc.i4.6
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_33'
    dup
    brtrue.s IL_031f
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Main>b__1_33'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_33'
  IL_031f:
    stelem.ref
    dup
    ldc.i4.7
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_34'
    dup
    brtrue.s IL_0341
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Main>b__1_34'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_34'
  IL_0341:
    stelem.ref
    dup
    ldc.i4.8
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_35'
    dup
    brtrue.s IL_0363
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Main>b__1_35'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_35'
  IL_0363:
    stelem.ref
    dup
    ldc.i4.s 9
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_36'
    dup
    brtrue.s IL_0386
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Main>b__1_36'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_36'
  IL_0386:
    stelem.ref
    dup
    ldc.i4.s 10
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_37'
    dup
    brtrue.s IL_03a9
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Main>b__1_37'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_37'
  IL_03a9:
    stelem.ref
    dup
    ldc.i4.s 11
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass1_0'::'<Main>b__38'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    stelem.ref
    dup
    ldc.i4.s 12
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_39'
    dup
    brtrue.s IL_03dc
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Main>b__1_39'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_39'
  IL_03dc:
    stelem.ref
    dup
    ldc.i4.s 13
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_40'
    dup
    brtrue.s IL_03ff
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Main>b__1_40'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_40'
  IL_03ff:
    stelem.ref
    dup
    ldc.i4.s 14
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_41'
    dup
    brtrue.s IL_0422
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Main>b__1_41'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_41'
  IL_0422:
    stelem.ref
    call void Program::Show(class [System.Runtime]System.Func`1<object>[])
    ldc.i4.s 9
    newarr class [System.Runtime]System.Func`1<object>
    dup
    ldc.i4.0
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_42'
    dup
    brtrue.s IL_0450
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Main>b__1_42'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_42'
  IL_0450:
    stelem.ref
    dup
    ldc.i4.1
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_43'
    dup
    brtrue.s IL_0472
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Main>b__1_43'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_43'
  IL_0472:
    stelem.ref
    dup
    ldc.i4.2
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_44'
    dup
    brtrue.s IL_0494
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Main>b__1_44'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_44'
  IL_0494:
    stelem.ref
    dup
    ldc.i4.3
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_45'
    dup
    brtrue.s IL_04b6
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Main>b__1_45'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_45'
  IL_04b6:
    stelem.ref
    dup
    ldc.i4.4
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_46'
    dup
    brtrue.s IL_04d8
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Main>b__1_46'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_46'
  IL_04d8:
    stelem.ref
    dup
    ldc.i4.5
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_47'
    dup
    brtrue.s IL_04fa
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Main>b__1_47'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_47'
  IL_04fa:
    stelem.ref
    dup
    ldc.i4.6
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_48'
    dup
    brtrue.s IL_051c
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Main>b__1_48'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_48'
  IL_051c:
    stelem.ref
    dup
    ldc.i4.7
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_49'
    dup
    brtrue.s IL_053e
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Main>b__1_49'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_49'
  IL_053e:
    stelem.ref
    dup
    ldc.i4.8
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_50'
    dup
    brtrue.s IL_0560
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Main>b__1_50'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_50'
  IL_0560:
    stelem.ref
    call void Program::Show(class [System.Runtime]System.Func`1<object>[])
    ldc.i4.4
    newarr class [System.Runtime]System.Func`1<object>
    dup
    ldc.i4.0
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_51'
    dup
    brtrue.s IL_058d
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Main>b__1_51'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_51'
  IL_058d:
    stelem.ref
    dup
    ldc.i4.1
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_52'
    dup
    brtrue.s IL_05af
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Main>b__1_52'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_52'
  IL_05af:
    stelem.ref
    dup
    ldc.i4.2
    ldsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_53'
    dup
    brtrue.s IL_05d1
    pop
    ldsfld class Program/'<>c' Program/'<>c'::'<>9'
    ldftn instance object Program/'<>c'::'<Main>b__1_53'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    dup
    stsfld class [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__1_53'
  IL_05d1:
    stelem.ref
    dup
    ldc.i4.3
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass1_0'::'<Main>b__54'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    stelem.ref
    call void Program::Show(class [System.Runtime]System.Func`1<object>[])
    ldloc.0
    ldc.i4.s 9
    newarr [System.Runtime]System.Byte
    stfld uint8[] Program/'<>c__DisplayClass1_0'::bytes
    ldloc.0
    ldfld uint8[] Program/'<>c__DisplayClass1_0'::bytes
    ldc.i4.1
    call valuetype [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<uint8>(!!0[], int32)
    ldc.r8 1.5
    call void [System.Memory]System.Buffers.Binary.BinaryPrimitives::WriteDoubleBigEndian(valuetype [System.Runtime]System.Span`1<uint8>, float64)
    ldc.i4.6
    newarr class [System.Runtime]System.Func`1<object>
    dup
    ldc.i4.0
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass1_0'::'<Main>b__55'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    stelem.ref
    dup
    ldc.i4.1
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass1_0'::'<Main>b__56'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    stelem.ref
    dup
    ldc.i4.2
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass1_0'::'<Main>b__57'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    stelem.ref
    dup
    ldc.i4.3
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass1_0'::'<Main>b__58'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    stelem.ref
    dup
    ldc.i4.4
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass1_0'::'<Main>b__59'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    stelem.ref
    dup
    ldc.i4.5
    ldloc.0
    ldftn instance object Program/'<>c__DisplayClass1_0'::'<Main>b__60'()
    newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
    stelem.ref
    call void Program::Show(class [System.Runtime]System.Func`1<object>[])
    ret
  }

  .class nested private serializable sealed beforefieldinit '<>c' extends [System.Runtime]System.Object {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .field public static initonly class Program/'<>c' '<>9'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__1_14'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__1_15'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__1_16'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__1_20'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__1_25'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__1_30'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__1_31'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__1_32'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__1_33'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__1_34'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__1_35'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__1_36'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__1_37'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__1_39'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__1_40'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__1_41'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__1_42'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__1_43'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__1_44'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__1_45'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__1_46'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__1_47'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__1_48'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__1_49'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__1_50'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__1_51'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__1_52'
    .field public static class [System.Runtime]System.Func`1<object> '<>9__1_53'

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

    .method assembly hidebysig instance object '<Main>b__1_14'() {
      ldc.r8 1.0e+40
      call valuetype [System.Runtime]System.Int128 valuetype [System.Runtime]System.Int128::op_Explicit(float64)
      box valuetype [System.Runtime]System.Int128
      ret
    }

    .method assembly hidebysig instance object '<Main>b__1_15'() {
      ldc.r8 1.0e+40
      call valuetype [System.Runtime]System.Int128 valuetype [System.Runtime]System.Int128::op_CheckedExplicit(float64)
      box valuetype [System.Runtime]System.Int128
      ret
    }

    .method assembly hidebysig instance object '<Main>b__1_16'() {
      ldc.r8 -1.5
      call valuetype [System.Runtime]System.UInt128 valuetype [System.Runtime]System.UInt128::op_Explicit(float64)
      box valuetype [System.Runtime]System.UInt128
      ret
    }

    .method assembly hidebysig instance object '<Main>b__1_20'() {
      ldc.i8 -9223372036854775808
      ldc.i4.3
      conv.i8
      call valuetype [System.Runtime]System.Int128 [System.Runtime]System.Math::BigMul(int64, int64)
      box valuetype [System.Runtime]System.Int128
      ret
    }

    .method assembly hidebysig instance object '<Main>b__1_25'() {
      ldc.i4.s 102
      ldc.i4.s 32
      newobj instance void [System.Runtime]System.String::.ctor(char, int32)
      ldc.i4 515
      call valuetype [System.Runtime]System.Int128 valuetype [System.Runtime]System.Int128::Parse(string, valuetype [System.Runtime]System.Globalization.NumberStyles)
      box valuetype [System.Runtime]System.Int128
      ret
    }

    .method assembly hidebysig instance object '<Main>b__1_30'() {
      call valuetype [System.Runtime]System.Half valuetype [System.Runtime]System.Half::get_MaxValue()
      box valuetype [System.Runtime]System.Half
      ret
    }

    .method assembly hidebysig instance object '<Main>b__1_31'() {
      call valuetype [System.Runtime]System.Half valuetype [System.Runtime]System.Half::get_Epsilon()
      box valuetype [System.Runtime]System.Half
      ret
    }

    .method assembly hidebysig instance object '<Main>b__1_32'() {
      ldc.r8 65519.9
      call valuetype [System.Runtime]System.Half valuetype [System.Runtime]System.Half::op_Explicit(float64)
      box valuetype [System.Runtime]System.Half
      ret
    }

    .method assembly hidebysig instance object '<Main>b__1_33'() {
      ldc.r4 65520.0
      call valuetype [System.Runtime]System.Half valuetype [System.Runtime]System.Half::op_Explicit(float32)
      box valuetype [System.Runtime]System.Half
      ret
    }

    .method assembly hidebysig instance object '<Main>b__1_34'() {
      ldc.i4 2049
      call valuetype [System.Runtime]System.Half valuetype [System.Runtime]System.Half::op_Explicit(int32)
      box valuetype [System.Runtime]System.Half
      ret
    }

    .method assembly hidebysig instance object '<Main>b__1_35'() {
      ldc.i4 2051
      call valuetype [System.Runtime]System.Half valuetype [System.Runtime]System.Half::op_Explicit(int32)
      box valuetype [System.Runtime]System.Half
      ret
    }

    .method assembly hidebysig instance object '<Main>b__1_36'() {
      call valuetype [System.Runtime]System.Half valuetype [System.Runtime]System.Half::get_Zero()
      call valuetype [System.Runtime]System.Half valuetype [System.Runtime]System.Half::op_UnaryNegation(valuetype [System.Runtime]System.Half)
      box valuetype [System.Runtime]System.Half
      ret
    }

    .method assembly hidebysig instance object '<Main>b__1_37'() {
      ldstr "1e-7"
      call valuetype [System.Runtime]System.Half valuetype [System.Runtime]System.Half::Parse(string)
      box valuetype [System.Runtime]System.Half
      ret
    }

    .method assembly hidebysig instance object '<Main>b__1_39'() {
      ldc.i4 256
      call valuetype [System.Runtime]System.Half valuetype [System.Runtime]System.Half::op_Explicit(int32)
      call uint8 valuetype [System.Runtime]System.Half::op_CheckedExplicit(valuetype [System.Runtime]System.Half)
      box [System.Runtime]System.Byte
      ret
    }

    .method assembly hidebysig instance object '<Main>b__1_40'() {
      call valuetype [System.Runtime]System.Half valuetype [System.Runtime]System.Half::get_Zero()
      call valuetype [System.Runtime]System.Half valuetype [System.Runtime]System.Half::BitDecrement(valuetype [System.Runtime]System.Half)
      box valuetype [System.Runtime]System.Half
      ret
    }

    .method assembly hidebysig instance object '<Main>b__1_41'() {
      call valuetype [System.Runtime]System.Half valuetype [System.Runtime]System.Half::get_NaN()
      call valuetype [System.Runtime]System.Half valuetype [System.Runtime]System.Half::get_NaN()
      call bool valuetype [System.Runtime]System.Half::op_Equality(valuetype [System.Runtime]System.Half, valuetype [System.Runtime]System.Half)
      box [System.Runtime]System.Boolean
      ret
    }

    .method assembly hidebysig instance object '<Main>b__1_42'() {
      ldc.r8 (00 00 00 00 00 00 F8 FF) /* -nan */
      ldc.r8 2.0
      call float64 [System.Runtime]System.Double::MinNumber(float64, float64)
      box [System.Runtime]System.Double
      ret
    }

    .method assembly hidebysig instance object '<Main>b__1_43'() {
      ldc.r8 0.0
      ldc.r8 (00 00 00 00 00 00 00 80) /* -0 */
      call float64 [System.Runtime]System.Math::Min(float64, float64)
      box [System.Runtime]System.Double
      ret
    }

    .method assembly hidebysig instance object '<Main>b__1_44'() {
      ldc.r4 -2.0
      ldc.r4 2.0
      call float32 [System.Runtime]System.MathF::MaxMagnitude(float32, float32)
      box [System.Runtime]System.Single
      ret
    }

    .method assembly hidebysig instance object '<Main>b__1_45'() {
      ldc.r4 30000000000.0
      call !!0 [System.Runtime]System.Single::ConvertToInteger<int32>(float32)
      box [System.Runtime]System.Int32
      ret
    }

    .method assembly hidebysig instance object '<Main>b__1_46'() {
      ldc.r8 2.0
      ldc.r8 4.0
      ldc.r8 0.25
      call float64 [System.Runtime]System.Double::Lerp(float64, float64, float64)
      box [System.Runtime]System.Double
      ret
    }

    .method assembly hidebysig instance object '<Main>b__1_47'() {
      ldc.r4 1.0e-45
      call bool [System.Runtime]System.Single::IsPow2(float32)
      box [System.Runtime]System.Boolean
      ret
    }

    .method assembly hidebysig instance object '<Main>b__1_48'() {
      ldc.i4 -2147483648
      ldc.i4.1
      call int32 [System.Runtime]System.Int32::CopySign(int32, int32)
      box [System.Runtime]System.Int32
      ret
    }

    .method assembly hidebysig instance object '<Main>b__1_49'() {
      ldc.i4.5
      ldc.i4.s -5
      call int16 [System.Runtime]System.Int16::MinMagnitude(int16, int16)
      box [System.Runtime]System.Int16
      ret
    }

    .method assembly hidebysig instance object '<Main>b__1_50'() {
      ldc.i4.s -128
      ldc.i4.m1
      call valuetype [System.Runtime]System.ValueTuple`2<int8, int8> [System.Runtime]System.Math::DivRem(int8, int8)
      box valuetype [System.Runtime]System.ValueTuple`2<int8, int8>
      ret
    }

    .method assembly hidebysig instance object '<Main>b__1_51'() {
      ldc.i4.1
      ldc.i8 81985529216486895
      call uint32 [System.Runtime]System.Numerics.BitOperations::Crc32C(uint32, uint64)
      box [System.Runtime]System.UInt32
      ret
    }

    .method assembly hidebysig instance object '<Main>b__1_52'() {
      ldc.i4 -2147483647
      call uint32 [System.Runtime]System.Numerics.BitOperations::RoundUpToPowerOf2(uint32)
      box [System.Runtime]System.UInt32
      ret
    }

    .method assembly hidebysig instance object '<Main>b__1_53'() {
      ldc.i4.s 9
      conv.i
      call native uint [System.Runtime]System.Numerics.BitOperations::RoundUpToPowerOf2(native uint)
      box [System.Runtime]System.UIntPtr
      ret
    }
  }

  .class nested private sealed beforefieldinit '<>c__DisplayClass1_0' extends [System.Runtime]System.Object {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .field public valuetype [System.Runtime]System.Int128 big
    .field public valuetype [System.Runtime]System.Int128 min
    .field public valuetype [System.Runtime]System.UInt128 max
    .field public valuetype [System.Runtime]System.Half third
    .field public uint8[] bytes

    .method public hidebysig specialname rtspecialname instance void .ctor() {
      ldarg.0
      call instance void [System.Runtime]System.Object::.ctor()
      ret
    }

    .method assembly hidebysig instance object '<Main>b__0'() {
      ldarg.0
      ldfld valuetype [System.Runtime]System.Int128 Program/'<>c__DisplayClass1_0'::big
      ldc.i4 1000000007
      call valuetype [System.Runtime]System.Int128 valuetype [System.Runtime]System.Int128::op_Implicit(int32)
      call valuetype [System.Runtime]System.Int128 valuetype [System.Runtime]System.Int128::op_Division(valuetype [System.Runtime]System.Int128, valuetype [System.Runtime]System.Int128)
      box valuetype [System.Runtime]System.Int128
      ret
    }

    .method assembly hidebysig instance object '<Main>b__1'() {
      ldarg.0
      ldfld valuetype [System.Runtime]System.Int128 Program/'<>c__DisplayClass1_0'::big
      ldc.i8 9223372036854775807
      call valuetype [System.Runtime]System.Int128 valuetype [System.Runtime]System.Int128::op_Implicit(int64)
      call valuetype [System.Runtime]System.Int128 valuetype [System.Runtime]System.Int128::op_Modulus(valuetype [System.Runtime]System.Int128, valuetype [System.Runtime]System.Int128)
      box valuetype [System.Runtime]System.Int128
      ret
    }

    .method assembly hidebysig instance object '<Main>b__2'() {
      ldarg.0
      ldfld valuetype [System.Runtime]System.Int128 Program/'<>c__DisplayClass1_0'::big
      ldarg.0
      ldfld valuetype [System.Runtime]System.Int128 Program/'<>c__DisplayClass1_0'::big
      call valuetype [System.Runtime]System.Int128 valuetype [System.Runtime]System.Int128::op_Multiply(valuetype [System.Runtime]System.Int128, valuetype [System.Runtime]System.Int128)
      box valuetype [System.Runtime]System.Int128
      ret
    }

    .method assembly hidebysig instance object '<Main>b__3'() {
      ldarg.0
      ldfld valuetype [System.Runtime]System.Int128 Program/'<>c__DisplayClass1_0'::big
      ldc.i4.s 70
      call valuetype [System.Runtime]System.Int128 valuetype [System.Runtime]System.Int128::op_RightShift(valuetype [System.Runtime]System.Int128, int32)
      box valuetype [System.Runtime]System.Int128
      ret
    }

    .method assembly hidebysig instance object '<Main>b__4'() {
      ldarg.0
      ldfld valuetype [System.Runtime]System.Int128 Program/'<>c__DisplayClass1_0'::big
      ldc.i4.s 70
      call valuetype [System.Runtime]System.Int128 valuetype [System.Runtime]System.Int128::op_UnsignedRightShift(valuetype [System.Runtime]System.Int128, int32)
      box valuetype [System.Runtime]System.Int128
      ret
    }

    .method assembly hidebysig instance object '<Main>b__5'() {
      ldarg.0
      ldfld valuetype [System.Runtime]System.Int128 Program/'<>c__DisplayClass1_0'::big
      ldc.i4 129
      call valuetype [System.Runtime]System.Int128 valuetype [System.Runtime]System.Int128::op_LeftShift(valuetype [System.Runtime]System.Int128, int32)
      box valuetype [System.Runtime]System.Int128
      ret
    }

    .method assembly hidebysig instance object '<Main>b__6'() {
      ldarg.0
      ldfld valuetype [System.Runtime]System.Int128 Program/'<>c__DisplayClass1_0'::min
      ldc.i4.m1
      call valuetype [System.Runtime]System.Int128 valuetype [System.Runtime]System.Int128::op_Implicit(int32)
      call valuetype [System.Runtime]System.Int128 valuetype [System.Runtime]System.Int128::op_Division(valuetype [System.Runtime]System.Int128, valuetype [System.Runtime]System.Int128)
      box valuetype [System.Runtime]System.Int128
      ret
    }

    .method assembly hidebysig instance object '<Main>b__7'() {
      ldarg.0
      ldfld valuetype [System.Runtime]System.Int128 Program/'<>c__DisplayClass1_0'::min
      call valuetype [System.Runtime]System.Int128 valuetype [System.Runtime]System.Int128::op_CheckedUnaryNegation(valuetype [System.Runtime]System.Int128)
      box valuetype [System.Runtime]System.Int128
      ret
    }

    .method assembly hidebysig instance object '<Main>b__8'() {
      ldarg.0
      ldfld valuetype [System.Runtime]System.Int128 Program/'<>c__DisplayClass1_0'::min
      call valuetype [System.Runtime]System.Int128 valuetype [System.Runtime]System.Int128::op_UnaryNegation(valuetype [System.Runtime]System.Int128)
      box valuetype [System.Runtime]System.Int128
      ret
    }

    .method assembly hidebysig instance object '<Main>b__9'() {
      ldarg.0
      ldfld valuetype [System.Runtime]System.UInt128 Program/'<>c__DisplayClass1_0'::max
      ldc.i4.1
      call valuetype [System.Runtime]System.UInt128 valuetype [System.Runtime]System.UInt128::op_Implicit(uint8)
      call valuetype [System.Runtime]System.UInt128 valuetype [System.Runtime]System.UInt128::op_CheckedAddition(valuetype [System.Runtime]System.UInt128, valuetype [System.Runtime]System.UInt128)
      box valuetype [System.Runtime]System.UInt128
      ret
    }

    .method assembly hidebysig instance object '<Main>b__10'() {
      ldarg.0
      ldfld valuetype [System.Runtime]System.Int128 Program/'<>c__DisplayClass1_0'::big
      call int64 valuetype [System.Runtime]System.Int128::op_CheckedExplicit(valuetype [System.Runtime]System.Int128)
      box [System.Runtime]System.Int64
      ret
    }

    .method assembly hidebysig instance object '<Main>b__11'() {
      ldarg.0
      ldfld valuetype [System.Runtime]System.Int128 Program/'<>c__DisplayClass1_0'::big
      call int64 valuetype [System.Runtime]System.Int128::op_Explicit(valuetype [System.Runtime]System.Int128)
      box [System.Runtime]System.Int64
      ret
    }

    .method assembly hidebysig instance object '<Main>b__12'() {
      ldarg.0
      ldfld valuetype [System.Runtime]System.Int128 Program/'<>c__DisplayClass1_0'::big
      call float64 valuetype [System.Runtime]System.Int128::op_Explicit(valuetype [System.Runtime]System.Int128)
      conv.r8
      box [System.Runtime]System.Double
      ret
    }

    .method assembly hidebysig instance object '<Main>b__13'() {
      ldarg.0
      ldfld valuetype [System.Runtime]System.UInt128 Program/'<>c__DisplayClass1_0'::max
      call float32 valuetype [System.Runtime]System.UInt128::op_Explicit(valuetype [System.Runtime]System.UInt128)
      conv.r4
      box [System.Runtime]System.Single
      ret
    }

    .method assembly hidebysig instance object '<Main>b__17'() {
      ldarg.0
      ldfld valuetype [System.Runtime]System.Int128 Program/'<>c__DisplayClass1_0'::big
      ldc.i4.s 40
      call valuetype [System.Runtime]System.Int128 valuetype [System.Runtime]System.Int128::op_RightShift(valuetype [System.Runtime]System.Int128, int32)
      call valuetype [System.Runtime]System.Decimal valuetype [System.Runtime]System.Int128::op_Explicit(valuetype [System.Runtime]System.Int128)
      box valuetype [System.Runtime]System.Decimal
      ret
    }

    .method assembly hidebysig instance object '<Main>b__18'() {
      ldarg.0
      ldfld valuetype [System.Runtime]System.Int128 Program/'<>c__DisplayClass1_0'::big
      call valuetype [System.Runtime]System.Decimal valuetype [System.Runtime]System.Int128::op_Explicit(valuetype [System.Runtime]System.Int128)
      box valuetype [System.Runtime]System.Decimal
      ret
    }

    .method assembly hidebysig instance object '<Main>b__19'() {
      ldarg.0
      ldfld valuetype [System.Runtime]System.Int128 Program/'<>c__DisplayClass1_0'::big
      call valuetype [System.Runtime]System.UInt128 valuetype [System.Runtime]System.Int128::op_CheckedExplicit(valuetype [System.Runtime]System.Int128)
      box valuetype [System.Runtime]System.UInt128
      ret
    }

    .method assembly hidebysig instance object '<Main>b__21'() {
      ldarg.0
      ldflda valuetype [System.Runtime]System.Int128 Program/'<>c__DisplayClass1_0'::big
      ldstr "X"
      call instance string valuetype [System.Runtime]System.Int128::ToString(string)
      ret
    }

    .method assembly hidebysig instance object '<Main>b__22'() {
      ldarg.0
      ldflda valuetype [System.Runtime]System.UInt128 Program/'<>c__DisplayClass1_0'::max
      ldstr "N0"
      call instance string valuetype [System.Runtime]System.UInt128::ToString(string)
      ret
    }

    .method assembly hidebysig instance object '<Main>b__23'() {
      ldarg.0
      ldflda valuetype [System.Runtime]System.Int128 Program/'<>c__DisplayClass1_0'::min
      ldstr "E3"
      call instance string valuetype [System.Runtime]System.Int128::ToString(string)
      ret
    }

    .method assembly hidebysig instance object '<Main>b__24'() {
      ldarg.0
      ldflda valuetype [System.Runtime]System.UInt128 Program/'<>c__DisplayClass1_0'::max
      constrained. valuetype [System.Runtime]System.UInt128
      callvirt instance string [System.Runtime]System.Object::ToString()
      call valuetype [System.Runtime]System.Int128 valuetype [System.Runtime]System.Int128::Parse(string)
      box valuetype [System.Runtime]System.Int128
      ret
    }

    .method assembly hidebysig instance object '<Main>b__26'() {
      .maxstack 3
      .locals init ([0] valuetype [System.Runtime]System.Int128)
      ldarg.0
      ldfld valuetype [System.Runtime]System.Int128 Program/'<>c__DisplayClass1_0'::big
      ldarg.0
      ldfld valuetype [System.Runtime]System.Int128 Program/'<>c__DisplayClass1_0'::min
      ldloca.s 0
      call valuetype [System.Runtime]System.Int128 valuetype [System.Runtime]System.Int128::BigMul(valuetype [System.Runtime]System.Int128, valuetype [System.Runtime]System.Int128, valuetype [System.Runtime]System.Int128&)
      box valuetype [System.Runtime]System.Int128
      ret
    }

    .method assembly hidebysig instance object '<Main>b__27'() {
      ldarg.0
      ldfld valuetype [System.Runtime]System.Half Program/'<>c__DisplayClass1_0'::third
      box valuetype [System.Runtime]System.Half
      ret
    }

    .method assembly hidebysig instance object '<Main>b__28'() {
      ldarg.0
      ldflda valuetype [System.Runtime]System.Half Program/'<>c__DisplayClass1_0'::third
      ldstr "F6"
      call instance string valuetype [System.Runtime]System.Half::ToString(string)
      ret
    }

    .method assembly hidebysig instance object '<Main>b__29'() {
      ldarg.0
      ldflda valuetype [System.Runtime]System.Half Program/'<>c__DisplayClass1_0'::third
      ldstr "0.0000000"
      call instance string valuetype [System.Runtime]System.Half::ToString(string)
      ret
    }

    .method assembly hidebysig instance object '<Main>b__38'() {
      ldarg.0
      ldfld valuetype [System.Runtime]System.Half Program/'<>c__DisplayClass1_0'::third
      call float64 valuetype [System.Runtime]System.Half::op_Explicit(valuetype [System.Runtime]System.Half)
      conv.r8
      box [System.Runtime]System.Double
      ret
    }

    .method assembly hidebysig instance object '<Main>b__54'() {
      ldarg.0
      ldfld valuetype [System.Runtime]System.Int128 Program/'<>c__DisplayClass1_0'::big
      call valuetype [System.Runtime]System.Int128 [System.Memory]System.Buffers.Binary.BinaryPrimitives::ReverseEndianness(valuetype [System.Runtime]System.Int128)
      box valuetype [System.Runtime]System.Int128
      ret
    }

    .method assembly hidebysig instance object '<Main>b__55'() {
      ldarg.0
      ldfld uint8[] Program/'<>c__DisplayClass1_0'::bytes
      call string [System.Runtime]System.BitConverter::ToString(uint8[])
      ret
    }

    .method assembly hidebysig instance object '<Main>b__56'() {
      ldarg.0
      ldfld uint8[] Program/'<>c__DisplayClass1_0'::bytes
      ldc.i4.1
      call valuetype [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<uint8>(!!0[], int32)
      call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<uint8>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
      call valuetype [System.Runtime]System.Half [System.Memory]System.Buffers.Binary.BinaryPrimitives::ReadHalfBigEndian(valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>)
      box valuetype [System.Runtime]System.Half
      ret
    }

    .method assembly hidebysig instance object '<Main>b__57'() {
      ldarg.0
      ldfld uint8[] Program/'<>c__DisplayClass1_0'::bytes
      call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>::op_Implicit(!0[])
      call valuetype [System.Runtime]System.Int128 [System.Memory]System.Buffers.Binary.BinaryPrimitives::ReadInt128LittleEndian(valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>)
      box valuetype [System.Runtime]System.Int128
      ret
    }

    .method assembly hidebysig instance object '<Main>b__58'() {
      ldarg.0
      ldfld uint8[] Program/'<>c__DisplayClass1_0'::bytes
      ldc.i4.6
      call valuetype [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<uint8>(!!0[], int32)
      ldc.i4.1
      call bool [System.Memory]System.Buffers.Binary.BinaryPrimitives::TryWriteInt32BigEndian(valuetype [System.Runtime]System.Span`1<uint8>, int32)
      box [System.Runtime]System.Boolean
      ret
    }

    .method assembly hidebysig instance object '<Main>b__59'() {
      ldarg.0
      ldfld uint8[] Program/'<>c__DisplayClass1_0'::bytes
      call valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<uint8>::op_Implicit(!0[])
      ldarg.0
      ldfld valuetype [System.Runtime]System.Half Program/'<>c__DisplayClass1_0'::third
      call bool [System.Runtime]System.BitConverter::TryWriteBytes(valuetype [System.Runtime]System.Span`1<uint8>, valuetype [System.Runtime]System.Half)
      box [System.Runtime]System.Boolean
      ret
    }

    .method assembly hidebysig instance object '<Main>b__60'() {
      ldarg.0
      ldfld uint8[] Program/'<>c__DisplayClass1_0'::bytes
      call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>::op_Implicit(!0[])
      call int16 [System.Runtime]System.BitConverter::ToInt16(valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>)
      box [System.Runtime]System.Int16
      ret
    }
  }
}
