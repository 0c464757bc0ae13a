// known bug: coreclr-empty-block-crash
// symptom: `cpblk` or `initblk` of no bytes crashes the JIT.
// section: III.3.30
// wrong on: coreclr 2.1.30
// fixed in: 6.0.36
// avoid: block-operations
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public Program extends [mscorlib]System.Object {
  .method public static void Main() {
    .entrypoint
    .locals init ([0] int64, [1] int64)
    ldloca 0
    ldloca 1
    ldc.i4.0
    cpblk
    ldstr "copied"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }
}
