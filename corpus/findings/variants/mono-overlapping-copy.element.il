// known bug: mono-overlapping-copy
// variant: The memory is an array.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public int32 f1
  .field public int32 f2
}

.class public sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32&, [1] int32, [2] int32[])
    ldc.i4.4
    newarr int32
    stloc.2
    ldloc.2
    ldc.i4.0
    ldelema int32
    stloc.0
    ldloc.0
    ldc.i4.1
    stind.i4
    ldloc.0
    ldc.i4.4
    add
    ldloc.0
    ldc.i4.0
    add
    ldobj T1
    stobj T1
    ldc.i8 0
  IL_002b:
    ldloc.2
    ldloc.1
    ldelem int32
    conv.i8
    add
    ldloc.1
    ldc.i4.1
    add
    dup
    stloc.1
    ldc.i4.4
    blt.s IL_002b
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
