// known bug: mono-x86-cpobj-in-handler
// variant: A division of vectors throws.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public int32 f1
  .field public object f2

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ldarg.0
    ldc.i4.1
    stfld int32 T1::f1
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static valuetype T1 f3

  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype [mscorlib]System.Numerics.Vector`1<int32>, [1] valuetype T1)
    newobj instance void T1::.ctor()
    stsfld valuetype T1 Program::f3
    .try {
      ldloc.0
      ldloc.0
      call valuetype [mscorlib]System.Numerics.Vector`1<!0> valuetype [mscorlib]System.Numerics.Vector`1<int32>::op_Division(valuetype [mscorlib]System.Numerics.Vector`1<!0>, valuetype [mscorlib]System.Numerics.Vector`1<!0>)
      leave IL_0025
    } catch [mscorlib]System.Object {
      pop
      ldsflda valuetype T1 Program::f3
      ldloca.s 1
      cpobj T1
      leave.s IL_0025
    }
  IL_0025:
    ldsfld valuetype T1 Program::f3
    ldfld int32 T1::f1
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
