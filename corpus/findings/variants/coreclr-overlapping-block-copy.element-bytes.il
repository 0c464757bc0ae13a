// known bug: coreclr-overlapping-block-copy
// variant: The struct has three bytes, and the memory is an array.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public int8 f1
  .field public int8 f2
  .field public int8 f3
}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32&, [1] int32[])
    ldc.i8 0
    ldc.i4.1
    newarr int32
    stloc.1
    ldloc.1
    ldc.i4.0
    ldelema int32
    stloc.0
    ldloc.0
    ldc.i4 -32768
    stind.i4
    ldloc.0
    ldc.i4.1
    add
    ldloc.0
    ldc.i4.0
    add
    ldobj T1
    stobj T1
    ldloc.1
    ldc.i4.0
    ldelem int32
    conv.i8
    add
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
