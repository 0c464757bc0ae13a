// known bug: mono-arm64-least-product-overflows
// symptom: `mul.ovf` throws if the product is exactly the least int64.
// section: III.3.49
// wrong on: mono 6.8.0.105
// only on: ARM64
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i8 -8589934592
    ldc.i8 1073741824
    mul.ovf
    pop
    ret
  }
}
