// known bug: coreclr-product-of-counter-unchecked
// variant: The factor is -1.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32, [1] int32)
  IL_0000:
    ldloc.0
    ldc.i4.1
    bgt.s IL_001c
    ldloc.0
    ldc.i4 -2147483648
    add
    stloc.1
    ldc.i4.0
    call void [mscorlib]System.Console::WriteLine(int32)
    ldloc.1
    ldc.i4.m1
    mul.ovf
    pop
    ldloc.0
    ldc.i4.1
    add
    stloc.0
    br.s IL_0000
  IL_001c:
    ret
  }
}
