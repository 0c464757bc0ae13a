// known bug: coreclr-initblk-inside-localloc
// variant: cpblk, with a size that is no constant, writes part of a local.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32, [1] int64)
    ldc.i8 1
    stloc.1
    ldloca.s 1
    ldloca.s 1
    ldc.i4.1
    add
    ldloc.0
    ldloc.1
    conv.i4
    add
    cpblk
    ldloc.1
    conv.u4
    ldloc.0
    add
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
