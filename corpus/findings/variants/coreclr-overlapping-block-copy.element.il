// known bug: coreclr-overlapping-block-copy
// variant: The memory is an array.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public int32 f1
  .field public int32 f2
  .field public int32 f3
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32&)
    ldc.i4.4
    newarr int32
    dup
    ldc.i4.1
    ldc.i4.1
    stelem int32
    ldc.i4.0
    ldelema int32
    stloc.0
    ldloc.0
    ldc.i4.4
    add
    ldloc.0
    ldc.i4.0
    add
    ldobj T1
    stobj T1
    ldloc.0
    ldc.i4.s 12
    add
    ldobj int32
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
