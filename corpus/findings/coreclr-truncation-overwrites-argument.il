// known bug: coreclr-truncation-overwrites-argument
// symptom: In a method with a handler, an int64 argument is later read from the register that holds its `conv.u4`.
// section: III.3.27
// wrong on: coreclr 10.0.12
// mode: no-avx2
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public T1 extends [mscorlib]System.Object {
  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }

  .method public hidebysig instance void M1(int32, int32, int64) {
    .maxstack 20
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void M2(string, int32, int64) {
    .maxstack 252
    .locals init ([0] int32)
    newobj instance void T1::.ctor()
    ldc.i4.0
    ldc.i4.0
    ldarg.2
    call instance void T1::M1(int32, int32, int64)
    .try {
      ldc.i8 0
      call void [mscorlib]System.Console::WriteLine(int64)
      leave.s IL_001f
    } catch [mscorlib]System.Object {
      leave.s IL_001f
    }
  IL_001f:
    ldarg.2
    conv.i4
    stloc.0
    ldarg.2
    conv.u4
    ldarg.1
    shl
    call void [mscorlib]System.Console::WriteLine(int32)
    ldloc.0
    call void [mscorlib]System.Console::WriteLine(int32)
    ldarg.2
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 18
    ldnull
    ldc.i4.0
    ldc.i8 -1
    call void Program::M2(string, int32, int64)
    ret
  }
}
