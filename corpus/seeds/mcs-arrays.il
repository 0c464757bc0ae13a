.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly arrays {
  .custom instance void [mscorlib]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = (
      01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78 63 65 70 74 69 6F 6E 54
      68 72 6F 77 73 01)
  .permissionset reqmin = {[mscorlib]System.Security.Permissions.SecurityPermissionAttribute = {
      property bool 'SkipVerification' = bool(true)}}
}
.module arrays.exe
.custom instance void [mscorlib]System.Security.UnverifiableCodeAttribute::.ctor() = (01 00 00 00)

.class abstract sealed beforefieldinit Program extends [mscorlib]System.Object {
  .field private static int32[] primes
  .field private static int64 total

  .method private hidebysig static void Read(int32[] items, int32 index) {
    .maxstack 2
    .try {
      ldarg.0
      ldarg.1
      ldelem.i4
      call void [mscorlib]System.Console::WriteLine(int32)
      leave IL_002d
    } catch [mscorlib]System.IndexOutOfRangeException {
      pop
      ldstr "out of range"
      call void [mscorlib]System.Console::WriteLine(string)
      leave IL_002d
    } catch [mscorlib]System.NullReferenceException {
      pop
      ldstr "null"
      call void [mscorlib]System.Console::WriteLine(string)
      leave IL_002d
    }
  IL_002d:
    ret
  }

  .method private hidebysig static int32 Main() {
    .entrypoint
    .maxstack 6
    .locals init ([0] uint8[], [1] int16[], [2] int32, [3] int64[][], [4] int32, [5] int64,
        [6] int32)
    ldsfld int32[] Program::primes
    ldc.i4.5
    call void Program::Read(int32[], int32)
    ldsfld int32[] Program::primes
    ldc.i4.6
    call void Program::Read(int32[], int32)
    ldsfld int32[] Program::primes
    ldc.i4.m1
    call void Program::Read(int32[], int32)
    ldnull
    ldc.i4.0
    call void Program::Read(int32[], int32)
    ldc.i4.6
    newarr [mscorlib]System.Byte
    stloc.0
    ldc.i4.6
    newarr [mscorlib]System.Int16
    stloc.1
    ldc.i4.0
    stloc.2
    br IL_0073
  IL_003d:
    ldloc.0
    ldloc.2
    ldsfld int32[] Program::primes
    ldloc.2
    ldelem.i4
    ldc.i4.s 50
    mul
    conv.u1
    stelem.i1
    ldloc.1
    ldloc.2
    ldsfld int32[] Program::primes
    ldloc.2
    ldelem.i4
    ldc.i4 5000
    mul
    conv.i2
    stelem.i2
    ldsfld int64 Program::total
    ldloc.0
    ldloc.2
    ldelem.u1
    ldloc.1
    ldloc.2
    ldelem.i2
    add
    conv.i8
    add
    stsfld int64 Program::total
    ldloc.2
    ldc.i4.1
    add
    stloc.2
  IL_0073:
    ldloc.2
    ldsfld int32[] Program::primes
    ldlen
    conv.i4
    blt IL_003d
    ldloc.0
    ldc.i4.5
    ldelem.u1
    call void [mscorlib]System.Console::WriteLine(int32)
    ldloc.1
    ldc.i4.3
    ldelem.i2
    call void [mscorlib]System.Console::WriteLine(int32)
    ldsfld int64 Program::total
    call void [mscorlib]System.Console::WriteLine(int64)
    ldc.i4.s 41
    newarr int64[]
    stloc.3
    ldc.i4.0
    stloc.s 4
    br IL_0104
  IL_00aa:
    ldloc.3
    ldloc.s 4
    ldloc.s 4
    ldc.i4.1
    add
    newarr [mscorlib]System.Int64
    stelem.ref
    ldloc.3
    ldloc.s 4
    ldelem.ref
    ldc.i4.0
    ldloc.3
    ldloc.s 4
    ldelem.ref
    ldloc.s 4
    ldc.i4.1
    conv.i8
    dup
    stloc.s 5
    stelem.i8
    ldloc.s 5
    stelem.i8
    ldc.i4.1
    stloc.s 6
    br IL_00f5
  IL_00d3:
    ldloc.3
    ldloc.s 4
    ldelem.ref
    ldloc.s 6
    ldloc.3
    ldloc.s 4
    ldc.i4.1
    sub
    ldelem.ref
    ldloc.s 6
    ldc.i4.1
    sub
    ldelem.i8
    ldloc.3
    ldloc.s 4
    ldc.i4.1
    sub
    ldelem.ref
    ldloc.s 6
    ldelem.i8
    add
    stelem.i8
    ldloc.s 6
    ldc.i4.1
    add
    stloc.s 6
  IL_00f5:
    ldloc.s 6
    ldloc.s 4
    blt IL_00d3
    ldloc.s 4
    ldc.i4.1
    add
    stloc.s 4
  IL_0104:
    ldloc.s 4
    ldloc.3
    ldlen
    conv.i4
    blt IL_00aa
    ldloc.3
    ldc.i4.s 40
    ldelem.ref
    ldc.i4.s 20
    ldelem.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ldc.i4.0
    ret
  }

  .method private hidebysig static specialname rtspecialname void .cctor() {
    ldc.i4.6
    newarr [mscorlib]System.Int32
    dup
    ldtoken field valuetype '<PrivateImplementationDetails>'/'$ArrayType=24' '<PrivateImplementationDetails>'::'$field-E1C18AE6A6201F6D70E596E6DDDB0D69BD057442'
    call void [mscorlib]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [mscorlib]System.Array, valuetype [mscorlib]System.RuntimeFieldHandle)
    stsfld int32[] Program::primes
    ret
  }
}

.class abstract sealed beforefieldinit '<PrivateImplementationDetails>' extends [mscorlib]System.Object {
  .custom instance void [mscorlib]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
  .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'$ArrayType=24' '$field-E1C18AE6A6201F6D70E596E6DDDB0D69BD057442' at D_0

  .class nested private sequential sealed beforefieldinit '$ArrayType=24' extends [mscorlib]System.ValueType {
    .pack 1
    .size 24
  }
}

.data D_0 = bytearray (02 00 00 00 03 00 00 00 05 00 00 00 07 00 00 00 0B 00 00 00 0D 00 00 00)
