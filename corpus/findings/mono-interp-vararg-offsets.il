// known bug: mono-interp-vararg-offsets
// symptom: `GetNextArg` gives the wrong value after an argument of four bytes.
// section: III.3.4
// wrong on: mono:interp 6.8.0.105
// avoid: varargs
// corpus: throws System.InvalidOperationException
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldc.r8 0.0
    ldc.i4.0
    ldc.i8 0
    ldc.i4.0
    ldc.r4 0.0
    ldc.i4.0
    call vararg void Program::M1(float64, int32, ..., int64, int32, float32, int32)
    ret
  }

  .method public hidebysig static vararg void M1(float64, int32) {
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
