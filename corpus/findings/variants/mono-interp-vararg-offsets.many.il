// known bug: mono-interp-vararg-offsets
// variant: There are many fixed arguments.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 17
    ldc.i4.0
    ldnull
    ldc.i8 0
    ldnull
    ldc.i4.0
    ldc.i8 0
    ldc.i4.0
    ldc.i4.0
    ldnull
    ldnull
    ldc.i8 0
    ldnull
    ldc.r4 0.0
    ldc.i8 0
    ldc.i8 -1
    ldc.i4.0
    ldc.i8 0
    call vararg void Program::M1(int32, object, int64, class Program[], int32, int64, int32, int32, object, object, int64, object, ..., float32, int64, int64, int32, int64)
    ret
  }

  .method public hidebysig static vararg void M1(int32, object, int64, class Program[], int32, int64, int32, int32, object, object, int64, object) {
    .locals init ([0] valuetype [mscorlib]System.ArgIterator, [1] typedref)
    ldloca.s 0
    arglist
    call instance void valuetype [mscorlib]System.ArgIterator::.ctor(valuetype [mscorlib]System.RuntimeArgumentHandle)
  IL_0009:
    ldloca.s 0
    call instance typedref valuetype [mscorlib]System.ArgIterator::GetNextArg()
    stloc.1
    ldloc.1
    refanytype
    call class [mscorlib]System.Type [mscorlib]System.Type::GetTypeFromHandle(valuetype [mscorlib]System.RuntimeTypeHandle)
    ldtoken int32
    call class [mscorlib]System.Type [mscorlib]System.Type::GetTypeFromHandle(valuetype [mscorlib]System.RuntimeTypeHandle)
    bne.un.s IL_0031
    ldloc.1
    refanyval int32
    ldind.i4
    call void [mscorlib]System.Console::WriteLine(int32)
  IL_0031:
    br.s IL_0009
  }
}
