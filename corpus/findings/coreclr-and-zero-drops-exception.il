// known bug: coreclr-and-zero-drops-exception
// symptom: An operand that throws is dropped from an `and` or a `mul` with zero.
// section: I.12.6.4
// wrong on: coreclr 2.1.30
// fixed in: 6.0.36
// rarer without: disguises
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
      ldnull
      ldlen
      conv.u8
      ldc.i8 0
      and
      call void [mscorlib]System.Console::WriteLine(int64)
      leave.s IL_0016
    } catch [mscorlib]System.Object {
      leave.s IL_0016
    }
  IL_0016:
    ret
  }
}
