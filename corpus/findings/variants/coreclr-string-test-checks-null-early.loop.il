// known bug: coreclr-string-test-checks-null-early
// variant: It is in a loop.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
  IL_0000:
    ldc.i4.0
    newarr int32
    ldc.i4.0
    ldelem.i4
    ldnull
    ldstr ""
    call instance bool [System.Private.CoreLib]System.String::Equals(string)
    pop
    pop
    br IL_0000
  }
}
