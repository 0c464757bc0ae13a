// known bug: coreclr-osr-forgets-local-alias
// symptom: After on-stack replacement, a reference to a field of a local that was taken before the loop no longer aliases it.
// section: III.3.44
// wrong on: coreclr 7.0.0
// fixed in: 8.0.0
// mode: osr
// rarer without: long-loops
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public int32 f1
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype T1, [1] int32&)
    ldloca.s 0
    ldflda int32 T1::f1
    stloc.1
  IL_0008:
    ldc.i4.1
    brfalse.s IL_0008
    ldloca.s 0
    ldc.i4.1
    stfld int32 T1::f1
    ldloc.1
    ldind.i4
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
