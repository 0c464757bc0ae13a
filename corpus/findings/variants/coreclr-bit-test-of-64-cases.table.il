// known bug: coreclr-bit-test-of-64-cases
// variant: It is a `switch` with 64 cases.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.0
    call void Program::M1(int32)
    ret
  }

  .method public hidebysig static void M1(int32) {
    ldarg.0
    switch (IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_010c, IL_0106, IL_0106, IL_010c, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106, IL_0106)
  IL_0106:
    ldc.i4.0
    call void [mscorlib]System.Console::WriteLine(int32)
  IL_010c:
    ret
  }
}
