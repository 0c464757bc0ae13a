// known bug: coreclr-overlapping-copy
// symptom: A copy between overlapping fields of a struct local is made field by field, so it reads what it has just written.
// section: III.4.28
// wrong on: coreclr 8.0.0 10.0.12
// rarer without: overlapping-structs
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public int32 f1
  .field public int32 f2
}

.class public explicit sealed T2 extends [mscorlib]System.ValueType {
  .field [0] public valuetype T1 f3
  .field [4] public valuetype T1 f4
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype T2, [1] valuetype T1)
    ldloca.s 0
    ldflda valuetype T1 T2::f3
    ldc.i4.1
    stfld int32 T1::f2
    ldloca.s 0
    ldloca.s 0
    ldfld valuetype T1 T2::f3
    stfld valuetype T1 T2::f4
    ldloc.0
    ldfld valuetype T1 T2::f4
    stloc.1
    ldloca.s 1
    ldfld int32 T1::f2
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
