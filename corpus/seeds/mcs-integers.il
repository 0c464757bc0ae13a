.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly integers {
  .custom instance void [mscorlib]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = (
      01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78 63 65 70 74 69 6F 6E 54
      68 72 6F 77 73 01)
  .permissionset reqmin = {[mscorlib]System.Security.Permissions.SecurityPermissionAttribute = {
      property bool 'SkipVerification' = bool(true)}}
}
.module integers.exe
.custom instance void [mscorlib]System.Security.UnverifiableCodeAttribute::.ctor() = (01 00 00 00)

.class abstract sealed beforefieldinit Program extends [mscorlib]System.Object {
  .method private hidebysig static int64 Apply(int32 op, int32 a, int64 b) {
    ldarg.0
    switch (IL_001b, IL_0021, IL_0026, IL_002a)
    br IL_0031
  IL_001b:
    ldarg.1
    ldarg.2
    conv.ovf.i4
    add.ovf
    conv.i8
    ret
  IL_0021:
    ldarg.1
    conv.i8
    ldarg.2
    mul.ovf
    ret
  IL_0026:
    ldarg.1
    conv.ovf.u1
    conv.i8
    ret
  IL_002a:
    ldarg.1
    conv.ovf.u4
    ldarg.2
    conv.ovf.u4
    sub.ovf.un
    conv.u8
    ret
  IL_0031:
    ldarg.1
    conv.i8
    ldarg.2
    div
    ret
  }

  .method private hidebysig static void Try(int32 op, int32 a, int64 b) {
    .maxstack 3
    .try {
      ldarg.0
      ldarg.1
      ldarg.2
      call int64 Program::Apply(int32, int32, int64)
      call void [mscorlib]System.Console::WriteLine(int64)
      leave IL_0032
    } catch [mscorlib]System.OverflowException {
      pop
      ldstr "overflow"
      call void [mscorlib]System.Console::WriteLine(string)
      leave IL_0032
    } catch [mscorlib]System.DivideByZeroException {
      pop
      ldstr "divide by zero"
      call void [mscorlib]System.Console::WriteLine(string)
      leave IL_0032
    }
  IL_0032:
    ret
  }

  .method private hidebysig static void Wrapping(int32 a, int64 b) {
    .maxstack 4
    ldarg.0
    ldarg.0
    mul
    ldarg.0
    add
    call void [mscorlib]System.Console::WriteLine(int32)
    ldarg.1
    ldarg.1
    mul
    ldarg.0
    conv.i8
    sub
    call void [mscorlib]System.Console::WriteLine(int64)
    ldarg.0
    ldc.i4.7
    div
    box [mscorlib]System.Int32
    ldstr " "
    ldarg.0
    ldc.i4.7
    rem
    box [mscorlib]System.Int32
    call string [mscorlib]System.String::Concat(object, object, object)
    call void [mscorlib]System.Console::WriteLine(string)
    ldarg.0
    ldc.i4.5
    shr
    box [mscorlib]System.Int32
    ldstr " "
    ldarg.0
    ldc.i4.5
    shr.un
    box [mscorlib]System.Int32
    call string [mscorlib]System.String::Concat(object, object, object)
    call void [mscorlib]System.Console::WriteLine(string)
    ldc.i4.5
    newarr [mscorlib]System.Object
    dup
    ldc.i4.0
    ldarg.1
    conv.i1
    conv.i4
    box [mscorlib]System.Int32
    stelem.ref
    dup
    ldc.i4.1
    ldstr " "
    stelem.ref
    dup
    ldc.i4.2
    ldarg.1
    conv.u2
    box [mscorlib]System.Int32
    stelem.ref
    dup
    ldc.i4.3
    ldstr " "
    stelem.ref
    dup
    ldc.i4.4
    ldarg.1
    conv.i4
    box [mscorlib]System.Int32
    stelem.ref
    call string [mscorlib]System.String::Concat(object[])
    call void [mscorlib]System.Console::WriteLine(string)
    ldarg.1
    ldarg.0
    conv.i8
    and
    ldarg.1
    not
    ldc.i4.s 9
    shl
    xor
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method private hidebysig static int32 Main() {
    .entrypoint
    .maxstack 3
    ldc.i4 123456789
    ldc.i8 98765432109876
    call void Program::Wrapping(int32, int64)
    ldc.i4 -1000003
    ldc.i8 -4294967297
    call void Program::Wrapping(int32, int64)
    ldc.i4.0
    ldc.i4 2147483646
    ldc.i4.1
    conv.i8
    call void Program::Try(int32, int32, int64)
    ldc.i4.0
    ldc.i4 2147483647
    ldc.i4.1
    conv.i8
    call void Program::Try(int32, int32, int64)
    ldc.i4.1
    ldc.i4.3
    ldc.i8 2305843009213693952
    call void Program::Try(int32, int32, int64)
    ldc.i4.1
    ldc.i4.4
    ldc.i8 2305843009213693952
    call void Program::Try(int32, int32, int64)
    ldc.i4.2
    ldc.i4 255
    ldc.i4.0
    conv.i8
    call void Program::Try(int32, int32, int64)
    ldc.i4.2
    ldc.i4 256
    ldc.i4.0
    conv.i8
    call void Program::Try(int32, int32, int64)
    ldc.i4.3
    ldc.i4.4
    ldc.i4.5
    conv.i8
    call void Program::Try(int32, int32, int64)
    ldc.i4.4
    ldc.i4.s 9
    ldc.i4.0
    conv.i8
    call void Program::Try(int32, int32, int64)
    ldc.i4.0
    ret
  }
}
