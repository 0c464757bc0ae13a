// known bug: mono-x86-cpobj-in-handler
// symptom: `cpobj` of a struct with a reference, in a handler, copies the wrong bytes.
// section: III.4.4
// wrong on: mono 6.8.0.105
// only on: x86
// mode: all
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public object f1
  .field public native uint f2
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static valuetype T1 f3

  .method public hidebysig static void Main() {
    .entrypoint
    ldsflda valuetype T1 Program::f3
    newobj instance void object::.ctor()
    stfld object T1::f1
    .try {
      ldnull
      ldc.i4.0
      ldelem.i8
      leave.s IL_0026
    } catch [mscorlib]System.Object {
      pop
      ldsflda valuetype T1 Program::f3
      ldsflda valuetype T1 Program::f3
      cpobj T1
      leave.s IL_0026
    }
  IL_0026:
    ldsfld valuetype T1 Program::f3
    ldfld native uint T1::f2
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
