// known bug: coreclr-narrowed-shift-drops-exception
// symptom: An operand that throws is dropped from a shift whose result is narrowed to zero.
// section: I.12.6.4
// wrong on: coreclr 2.1.30
// fixed in: 6.0.36
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .try {
      ldc.i8 1152921504606846976
      conv.ovf.i4
      conv.u8
      ldc.i4.s 32
      shl
      conv.i4
      call void [mscorlib]System.Console::WriteLine(int32)
      leave.s IL_0018
    } catch [mscorlib]System.Object {
      leave.s IL_0018
    }
  IL_0018:
    ret
  }
}
