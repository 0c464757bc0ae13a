// known bug: mono-interp-vararg-offsets
// variant: A fixed argument is a pointer.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public T1 extends [mscorlib]System.Object {
  .field public int32 f1

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 9
    ldc.r4 0.0
    ldc.i8 0
    newobj instance void T1::.ctor()
    ldflda int32 T1::f1
    ldc.i4.0
    ldc.i8 0
    ldc.r4 0.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    call vararg void Program::M1(float32, int64, int32&, int32, ..., int64, float32, int32, int32, int32)
    ret
  }

  .method public hidebysig static vararg void M1(float32, int64, int32&, int32) {
    .locals init ([0] valuetype [mscorlib]System.ArgIterator)
    ldloca.s 0
    arglist
    call instance void valuetype [mscorlib]System.ArgIterator::.ctor(valuetype [mscorlib]System.RuntimeArgumentHandle)
  IL_0009:
    ldloca.s 0
    call instance typedref valuetype [mscorlib]System.ArgIterator::GetNextArg()
    refanytype
    call class [mscorlib]System.Type [mscorlib]System.Type::GetTypeFromHandle(valuetype [mscorlib]System.RuntimeTypeHandle)
    ldtoken int32
    call class [mscorlib]System.Type [mscorlib]System.Type::GetTypeFromHandle(valuetype [mscorlib]System.RuntimeTypeHandle)
    bne.un.s IL_0035
    ldloca.s 0
    call instance typedref valuetype [mscorlib]System.ArgIterator::GetNextArg()
    refanyval int32
    ldind.i4
    call void [mscorlib]System.Console::WriteLine(int32)
  IL_0035:
    br.s IL_0009
  }
}
