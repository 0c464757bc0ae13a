// known bug: coreclr-string-test-checks-null-early
// variant: It is `EndsWith`.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.m1
    conv.ovf.i4.un
    ldnull
    ldstr "a"
    ldc.i4.4
    call instance bool [System.Private.CoreLib]System.String::EndsWith(string, valuetype [System.Private.CoreLib]System.StringComparison)
    leave.s IL_0010
  IL_0010:
    ret
  }
}
