// known bug: coreclr-small-field-of-zeroed-struct
// symptom: A `uint16` field of a zeroed struct is read as garbage.
// section: II.25.4.4
// wrong on: coreclr 6.0.36 8.0.0
// fixed in: 10.0.12
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public uint16 f1
  .field public float64 f2
  .field public object f3
}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    call void Program::M1()
    ret
  }

  .method public hidebysig static void M1() {
    .locals init ([0] valuetype T1)
    ldloc.0
    ldfld uint16 T1::f1
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
