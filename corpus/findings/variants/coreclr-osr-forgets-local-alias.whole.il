// known bug: coreclr-osr-forgets-local-alias
// variant: The reference is to the whole struct.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public uint64 f1
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype T1, [1] valuetype T1&, [2] valuetype T1)
    ldloca.s 2
    ldc.i8 1
    stfld uint64 T1::f1
    ldloca.s 0
    stloc.1
  IL_0013:
    ldc.i4.1
    brfalse.s IL_0013
    ldloc.2
    stloc.0
    ldloc.1
    ldfld uint64 T1::f1
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
