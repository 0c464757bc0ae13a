// known bug: coreclr-osr-forgets-local-alias
// variant: The struct is stored through the reference, and then copied.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public int32 f1

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ldarg.0
    ldc.i4.1
    stfld int32 T1::f1
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype T1, [1] valuetype T1&, [2] valuetype T1, [3] valuetype T1)
    newobj instance void T1::.ctor()
    stloc.0
    ldloca.s 0
    stloc.1
  IL_0009:
    ldc.i4.1
    brfalse.s IL_0009
    ldloc.1
    ldloc.2
    stobj T1
    ldloc.0
    stloc.3
    ldloca.s 3
    ldfld int32 T1::f1
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
