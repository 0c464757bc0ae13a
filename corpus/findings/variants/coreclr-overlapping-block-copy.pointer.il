// known bug: coreclr-overlapping-block-copy
// variant: The copy is an `ldobj` and a `stobj` inside a `localloc` block.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public int16 f1
  .field public int16 f2
  .field public int16 f3
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] native int)
    ldc.i4.8
    localloc
    stloc.0
    ldloc.0
    ldc.i4.m1
    stobj int32
    ldloc.0
    ldc.i4.1
    add
    ldloc.0
    ldobj T1
    stobj T1
    ldloc.0
    ldc.i4.2
    add
    ldind.r4
    conv.r8
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
