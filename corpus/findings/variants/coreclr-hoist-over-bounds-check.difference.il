// known bug: coreclr-hoist-over-bounds-check
// variant: The operation is a checked difference.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32, [1] int32, [2] int32, [3] int32[])
    ldc.i4.1
    stloc.1
  IL_0002:
    ldloc.0
    ldloc.3
    ldloc.2
    ldelem.i4
    add
    stloc.0
    ldc.i4.0
    ldloc.1
    sub.ovf.un
    call void [mscorlib]System.Console::WriteLine(int32)
    br.s IL_0002
  }
}
