// known bug: coreclr-static-store-changes-stack
// symptom: A store to a struct local changes its value on the stack, if what is stored is a static field whose class has a constructor to run.
// section: III.3.63
// wrong on: coreclr 8.0.0 10.0.12
.assembly extern mscorlib {}
.assembly repro {}

.class sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public int32 f1
}

.class abstract sealed beforefieldinit T2 extends [mscorlib]System.Object {
  .field public static initonly valuetype T1 f2

  .method static specialname rtspecialname void .cctor() {
    ldsflda valuetype T1 T2::f2
    ldc.i4.1
    stfld int32 T1::f1
    ret
  }
}

.class Program extends [mscorlib]System.Object {
  .method static void Main() {
    .entrypoint
    .locals init ([0] valuetype T1)
    ldloc.0
    ldsfld valuetype T1 T2::f2
    stloc.0
    ldfld int32 T1::f1
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
