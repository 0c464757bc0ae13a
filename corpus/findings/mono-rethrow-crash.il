// known bug: mono-rethrow-crash
// symptom: `rethrow` after a nested `try`, in the handler of an overflow, crashes.
// section: III.4.24
// wrong on: mono 6.8.0.105
// corpus: throws System.OverflowException
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .try {
      ldc.i4.m1
      conv.i
      ldc.i4.m1
      conv.i
      add.ovf.un
      leave.s IL_000e
    } catch [mscorlib]System.Object {
      pop
      .try {
        leave.s IL_000c
      } catch [mscorlib]System.Object {
        leave.s IL_000c
      }
    IL_000c:
      rethrow
    }
  IL_000e:
    ret
  }
}
