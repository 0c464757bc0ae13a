// known bug: coreclr-countdown-to-length
// variant: The counter steps by `sub.ovf`.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32[], [1] int32, [2] int32[])
    ldc.i4.0
    newarr int32
    stloc.0
    ldc.i4.1
    newarr int32
    stloc.2
    ldloc.2
    ldlen
    conv.i4
    stloc.1
    ldloc.1
    ldloc.0
    ldlen
    conv.i4
    ble.s IL_0026
  IL_0018:
    ldloc.2
    ldloc.1
    ldc.i4.0
    stelem.i4
    ldloc.1
    ldc.i4.1
    sub.ovf
    stloc.1
    ldloc.1
    ldloc.0
    ldlen
    conv.i4
    bgt.s IL_0018
  IL_0026:
    ret
  }
}
