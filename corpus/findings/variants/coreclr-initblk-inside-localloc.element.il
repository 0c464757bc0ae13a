// known bug: coreclr-initblk-inside-localloc
// variant: The store is to an array that is allocated on the stack.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32&, [1] int32)
    ldc.i4.1
    stloc.1
    ldc.i4.1
    newarr int32
    ldc.i4.0
    ldelema int32
    stloc.0
    ldloc.0
    ldc.i4.0
    stind.i4
    ldloc.0
    ldc.i4.1
    ldloc.1
    initblk
    ldloc.0
    ldind.i4
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
