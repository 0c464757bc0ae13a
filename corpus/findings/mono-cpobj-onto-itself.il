// known bug: mono-cpobj-onto-itself
// symptom: `cpobj` of a struct onto itself clears a field.
// section: III.4.4
// wrong on: mono 6.8.0.105
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public int32 f1
  .field public uint8 f2
  .field public object f3

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ldarg.0
    ldc.i4.1
    stfld uint8 T1::f2
    ret
  }

  .method public hidebysig instance void M1() {
    .locals init ([0] int32)
    ldloca.s 0
    ldarg.0
    ldflda int32 T1::f1
    cpobj int32
    ldarg.0
    ldarg.0
    cpobj T1
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] valuetype T1)
    newobj instance void T1::.ctor()
    stloc.0
    ldloca.s 0
    call instance void T1::M1()
    ldloc.0
    ldfld uint8 T1::f2
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
