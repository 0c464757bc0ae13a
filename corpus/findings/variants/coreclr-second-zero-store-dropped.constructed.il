// known bug: coreclr-second-zero-store-dropped
// variant: The handler stores a new struct.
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
    .locals init ([0] valuetype T1)
    .try {
      ldc.i4.0
      ldc.i4.0
      rem.un
      leave.s IL_0019
    } catch [mscorlib]System.Object {
      pop
      ldloca.s 0
      call valuetype T1& Program::M1(valuetype T1&)
      newobj instance void T1::.ctor()
      stobj T1
      leave.s IL_0019
    }
  IL_0019:
    ldloca.s 0
    initobj T1
    ldloc.0
    ldfld int32 T1::f1
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }

  .method public hidebysig static valuetype T1& M1(valuetype T1&) {
    ldarg.0
    ret
  }
}
