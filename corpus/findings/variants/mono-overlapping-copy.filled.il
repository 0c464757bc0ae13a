// known bug: mono-overlapping-copy
// variant: `initblk` has filled the memory.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public int32 f1
  .field public int32 f2
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] native int)
    ldc.i4 128
    localloc
    stloc.0
    ldloc.0
    ldc.i4.4
    add
    ldc.i4.1
    ldc.i4.1
    initblk
    ldloc.0
    ldc.i4.1
    add
    ldloc.0
    ldobj T1
    stobj T1
    ldloc.0
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
