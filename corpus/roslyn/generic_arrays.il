.assembly extern System.Runtime {
  .ver 10:0:0:0
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A)
}
.assembly extern System.Console {
  .ver 10:0:0:0
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A)
}
.assembly generic_arrays {
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = (01 00 08 00 00 00 00 00)
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = (
      01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78 63 65 70 74 69 6F 6E 54
      68 72 6F 77 73 01)
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = (01 00 02 00 00 00 00 00)
  .permissionset reqmin = {[System.Runtime]System.Security.Permissions.SecurityPermissionAttribute = {
      property bool 'SkipVerification' = bool(true)}}
}
.module generic_arrays.exe
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = (01 00 00 00)
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = (01 00 0B 00 00 00 00 00)

.class beforefieldinit Grid`1<T> extends [System.Runtime]System.Object {
  .field public initonly !0[0...,0...] Cells

  .method public hidebysig specialname instance !0& get_Corner() {
    ldarg.0
    ldfld !0[0...,0...] class Grid`1<!0>::Cells
    ldc.i4.1
    ldc.i4.1
    call instance !0& !0[0...,0...]::Address(int32, int32)
    ret
  }

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ldarg.0
    ldc.i4.2
    ldc.i4.2
    newobj instance void !0[0...,0...]::.ctor(int32, int32)
    stfld !0[0...,0...] class Grid`1<!0>::Cells
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ret
  }

  .property instance !0& Corner() {
    .get instance !0& Grid`1::get_Corner()
  }
}

.class abstract sealed beforefieldinit Program extends [System.Runtime]System.Object {
  .method private hidebysig static !!0 Swap<T>(!!0[0...,0...] cells, !!0 'value') {
    ldarg.0
    ldc.i4.1
    ldc.i4.1
    call instance !!0 !!0[0...,0...]::Get(int32, int32)
    ldarg.0
    ldc.i4.1
    ldc.i4.1
    ldarg.1
    call instance void !!0[0...,0...]::Set(int32, int32, !!0)
    ret
  }

  .method private hidebysig static void Show<T>(!!0 first, !!0 second) {
    .maxstack 3
    newobj instance void class Grid`1<!!0>::.ctor()
    dup
    callvirt instance !0& class Grid`1<!!0>::get_Corner()
    ldarg.0
    stobj !!0
    dup
    ldfld !0[0...,0...] class Grid`1<!!0>::Cells
    ldarg.1
    call !!0 Program::Swap<!!0>(!!0[0...,0...], !!0)
    box !!0
    call void [System.Console]System.Console::WriteLine(object)
    ldfld !0[0...,0...] class Grid`1<!!0>::Cells
    ldc.i4.1
    ldc.i4.1
    readonly.
    call instance !!0& !!0[0...,0...]::Address(int32, int32)
    constrained. !!0
    callvirt instance string [System.Runtime]System.Object::ToString()
    call void [System.Console]System.Console::WriteLine(string)
    ret
  }

  .method private hidebysig static void Main() {
    .entrypoint
    ldc.i4.1
    ldc.i4.2
    call void Program::Show<int32>(!!0, !!0)
    ldstr "one"
    ldstr "two"
    call void Program::Show<string>(!!0, !!0)
    ret
  }
}
