// known bug: mono-overlapping-copy
// variant: The memory is a pinned array of int64.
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
    .locals init ([0] int64& pinned, [1] native int, [2] int64[])
    ldc.i8 0
    ldc.i4.2
    newarr int64
    stloc.2
    ldloc.2
    ldc.i4.0
    ldelema int64
    stloc.0
    ldloc.0
    conv.u
    stloc.1
    ldloc.1
    ldc.i4.1
    stind.i2
    ldloc.1
    ldc.i4.4
    add
    ldloc.1
    ldobj T1
    stobj T1
    ldloc.2
    ldc.i4.1
    ldelem int64
    add
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
