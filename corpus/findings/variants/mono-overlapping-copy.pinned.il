// known bug: mono-overlapping-copy
// variant: The memory is a pinned array.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public uint32 f1
  .field public uint32 f2
}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32& pinned, [1] native int, [2] int32, [3] int32[])
    ldc.i8 0
    ldc.i4.4
    newarr int32
    stloc.3
    ldloc.3
    ldc.i4.0
    ldelema int32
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
  IL_002c:
    ldloc.3
    ldloc.2
    ldelem int32
    conv.i8
    add
    ldloc.2
    ldc.i4.1
    add
    dup
    stloc.2
    ldc.i4.4
    blt.s IL_002c
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
