// known bug: coreclr-branch-to-nested-try-crash
// symptom: A conditional branch to the next instruction crashes the JIT, if two `try` blocks begin there.
// section: I.12.4.2.8
// wrong on: coreclr 10.0.12
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.0
    brtrue.s IL_0003
    .try {
      .try {
      IL_0003:
        leave.s IL_0007
      } catch [mscorlib]System.Object {
        leave.s IL_0007
      }
    IL_0007:
      leave.s IL_000b
    } catch [mscorlib]System.Object {
      leave.s IL_000b
    }
  IL_000b:
    ret
  }
}
