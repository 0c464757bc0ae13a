// known bug: coreclr-address-mode-drops-overflow
// variant: The other operand of the sum throws instead.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i8 -1
    call int64 Program::M1(int64)
    pop
    ret
  }

  .method public hidebysig static int64 M1(int64) {
    ldarg.0
    ldc.i8 2
    mul.ovf.un
    ldc.i8 2
    mul
    ldnull
    ldc.i4.0
    ldelem.i1
    conv.u8
    add
    ret
  }
}
