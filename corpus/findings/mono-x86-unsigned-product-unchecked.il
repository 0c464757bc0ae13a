// known bug: mono-x86-unsigned-product-unchecked
// symptom: `mul.ovf.un` of two int64 values misses an overflow that comes from the carry between their words.
// section: III.3.49
// wrong on: mono 6.8.0.105
// only on: x86
// corpus: throws System.OverflowException
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i8 7665023004
    ldc.i8 3370055708
    mul.ovf.un
    pop
    ret
  }
}
