// known bug: coreclr-string-test-checks-null-early
// variant: The operand that waits is a cell of a grid.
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
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    newobj instance void int32[0...,0...,0...]::.ctor(int32, int32, int32)
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    call instance int32 int32[0...,0...,0...]::Get(int32, int32, int32)
    ldnull
    ldstr "a"
    ldc.i4.4
    call instance bool [System.Private.CoreLib]System.String::StartsWith(string, valuetype [System.Private.CoreLib]System.StringComparison)
    leave.s IL_001e
  IL_001e:
    ret
  }
}
