// known bug: mono-overlapping-copy
// variant: The memory is from `localloc`.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public int16 f1
  .field public int16 f2
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] native int)
    ldc.i4.8
    localloc
    stloc.0
    ldloc.0
    ldc.i4.1
    stind.i2
    ldloc.0
    ldc.i4.2
    add
    ldloc.0
    ldobj T1
    stobj T1
    ldloc.0
    ldc.i4.3
    add
    ldind.i2
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
