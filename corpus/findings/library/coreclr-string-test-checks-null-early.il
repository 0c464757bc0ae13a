// known bug: coreclr-string-test-checks-null-early
// symptom: A comparison of a null string with a constant throws before an operand that waits on the stack.
// section: I.12.6.4
// wrong on: coreclr 8.0.0 10.0.12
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
    ldc.i4.0
    ldc.i4.0
    div
    ldnull
    ldstr "a"
    ldc.i4.4
    call instance bool [System.Private.CoreLib]System.String::StartsWith(string, valuetype [System.Private.CoreLib]System.StringComparison)
    leave.s IL_0011
  IL_0011:
    ret
  }
}
