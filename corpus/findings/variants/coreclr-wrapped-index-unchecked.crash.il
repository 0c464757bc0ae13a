// known bug: coreclr-wrapped-index-unchecked
// variant: The store is far outside the array.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Driver extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 21
    ldc.i4 -2147483648
    call void Driver::Q145(int32)
    ret
  }

  .method public hidebysig static void Q145(int32) noinlining {
    .maxstack 26
    .locals init ([0] int32[])
    ldc.i4.6
    newarr int32
    stloc.0
    ldarg.0
    ldloc.0
    ldlen
    conv.i4
    bge.s IL_0019
    ldarg.0
    ldc.i4.1
    sub
    ldc.i4.1
    blt.s IL_0019
    ldloc.0
    ldarg.0
    ldc.i4.1
    sub
    ldc.i4.0
    stelem.i4
  IL_0019:
    ret
  }
}
