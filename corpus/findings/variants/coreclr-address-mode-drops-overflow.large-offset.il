// known bug: coreclr-address-mode-drops-overflow
// variant: The product is shifted, and added to a large constant.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 18
    ldc.i4.m1
    conv.i
    call native int Program::M1(native int)
    pop
    ret
  }

  .method public hidebysig static native int M1(native int) {
    .maxstack 22
    ldc.i8 144115188075855872
    conv.i
    ldarg.0
    ldc.i4.2
    conv.i
    mul.ovf.un
    ldc.i4.1
    shl
    add
    ret
  }
}
