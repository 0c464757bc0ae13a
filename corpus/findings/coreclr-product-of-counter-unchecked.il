// known bug: coreclr-product-of-counter-unchecked
// symptom: In a loop, `mul.ovf` of a multiple of the counter loses its check.
// section: III.3.49
// wrong on: coreclr 10.0.12
// corpus: throws System.OverflowException
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32, [1] int32)
    ldc.i4 -2147483648
    stloc.0
  IL_0006:
    ldloc.0
    ldc.i4.3
    mul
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
    ldnull
    ldlen
    pop
    br.s IL_0006
  }
}
