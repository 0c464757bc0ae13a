// known bug: mono-rethrow-crash
// variant: The overflow is of a subtraction.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .try {
      ldc.i4.0
      ldc.i4.1
      sub.ovf.un
      leave.s IL_000c
    } catch [mscorlib]System.Object {
      pop
      .try {
        leave.s IL_000a
      } catch [mscorlib]System.Object {
        leave.s IL_000a
      }
    IL_000a:
      rethrow
    }
  IL_000c:
    ret
  }
}
