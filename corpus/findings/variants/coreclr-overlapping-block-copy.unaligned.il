// known bug: coreclr-overlapping-block-copy
// variant: The fields are two bytes apart.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public int32 f1
  .field public int32 f2
  .field public int32 f3
  .field public int32 f4
  .field public int32 f5
}

.class public explicit sealed T2 extends [mscorlib]System.ValueType {
  .field [0] public valuetype T1 f6
  .field [2] public valuetype T1 f7
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype T2)
    ldloca.s 0
    ldflda valuetype T1 T2::f6
    ldc.i4.1
    stfld int32 T1::f5
    ldloca.s 0
    ldloca.s 0
    ldfld valuetype T1 T2::f6
    stfld valuetype T1 T2::f7
    ldloc.0
    ldfld valuetype T1 T2::f7
    ldfld int32 T1::f5
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
