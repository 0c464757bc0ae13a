// known bug: coreclr-jmp-loses-boxed-argument
// variant: The argument is passed on the stack, and a field of the new object is read.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {}

.class public T2 extends [mscorlib]System.Object {
  .field public int32 f1

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 11
    .locals init ([0] valuetype T1, [1] valuetype [mscorlib]System.Nullable`1<int32>)
    ldc.i4.0
    ldc.r8 0.0
    ldc.r8 0.0
    ldc.i4.0
    ldnull
    ldloc.0
    ldc.i4.0
    conv.i
    ldnull
    ldc.i4.0
    ldloc.1
    ldc.i4.0
    conv.i
    call object Program::M2(int32, float64, float64, int32, object, valuetype T1, native int, object, int32, valuetype [mscorlib]System.Nullable`1<int32>, native int)
    pop
    ret
  }

  .method public hidebysig static object M1(int32, float64, float64, int32, object, valuetype T1, native int, class T2, int32, valuetype [mscorlib]System.Nullable`1<int32>, native int) {
    ldarg.s 7
    ldfld int32 T2::f1
    call void [mscorlib]System.Console::WriteLine(int32)
    ldnull
    ret
  }

  .method public hidebysig static object M2(int32, float64, float64, int32, object, valuetype T1, native int, object, int32, valuetype [mscorlib]System.Nullable`1<int32>, native int) {
    newobj instance void T2::.ctor()
    starg.s 7
    jmp object Program::M1(int32, float64, float64, int32, object, valuetype T1, native int, class T2, int32, valuetype [mscorlib]System.Nullable`1<int32>, native int)
  }
}
