// known bug: coreclr-string-test-checks-null-early
// variant: The operand that waits is a checked product.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.m1
    conv.i
    ldc.i4.m1
    conv.i
    mul.ovf.un
    ldnull
    ldstr ""
    call instance bool [System.Private.CoreLib]System.String::Equals(string)
    leave.s IL_0012
  IL_0012:
    ret
  }
}
