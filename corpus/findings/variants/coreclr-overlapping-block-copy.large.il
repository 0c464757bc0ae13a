// known bug: coreclr-overlapping-block-copy
// variant: The struct has 40 bytes.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public int64 f1
  .field public int64 f2
  .field public int64 f3
  .field public int64 f4
  .field public int64 f5
}

.class public explicit sealed T2 extends [mscorlib]System.ValueType {
  .field [0] public valuetype T1 f6
  .field [32] public valuetype T1 f7
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype T2)
    ldloca.s 0
    ldflda valuetype T1 T2::f6
    ldflda int64 T1::f5
    dup
    ldind.i8
    ldc.i8 1
    add
    stind.i8
    ldloca.s 0
    ldloca.s 0
    ldfld valuetype T1 T2::f6
    stfld valuetype T1 T2::f7
    ldloc.0
    ldfld valuetype T1 T2::f7
    ldfld int64 T1::f5
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
