// known bug: mono-interp-handler-inside-fault
// variant: Both exceptions are of null.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .try {
      .try {
        ldnull
        ldc.i4.0
        ldelem.u1
        leave IL_000d
      } fault {
        .try {
          ldnull
          throw
        } catch [mscorlib]System.Object {
          leave.s IL_000c
        }
      IL_000c:
        endfinally
      }
    IL_000d:
      leave.s IL_0011
    } catch [mscorlib]System.NullReferenceException {
      leave.s IL_0011
    }
  IL_0011:
    ret
  }
}
