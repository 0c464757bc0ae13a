// known bug: mono-interp-handler-inside-fault
// symptom: An exception that is caught inside a `fault` handler breaks the one that the handler runs for.
// section: I.12.4.2.5
// wrong on: mono:interp 6.8.0.105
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
      .try {
        ldnull
        dup
        ldlen
        conv.i4
        ldnull
        stelem object
        leave IL_0027
      } fault {
        .try {
          ldc.i8 -1
          ldc.i8 -9223372036854775808
          mul.ovf
          leave.s IL_0026
        } catch [mscorlib]System.Object {
          leave.s IL_0026
        }
      IL_0026:
        endfinally
      }
    IL_0027:
      leave.s IL_0035
    } filter {
      isinst [mscorlib]System.NullReferenceException
      ldnull
      cgt.un
      endfilter
    } /* handler */ {
      leave.s IL_0035
    }
  IL_0035:
    ret
  }
}
