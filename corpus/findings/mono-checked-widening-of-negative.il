// known bug: mono-checked-widening-of-negative
// symptom: `conv.ovf.u8` of a computed, negative int32 does not throw.
// section: III.3.28
// wrong on: mono 6.8.0.105
// avoid: checked-widening
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] int32)
    .try {
      ldloc.0
      ldc.i4.m1
      add
      conv.ovf.u8
      leave IL_0011
    } catch [mscorlib]System.Object {
      ldc.i4.0
      call void [mscorlib]System.Console::WriteLine(int32)
      leave.s IL_0011
    }
  IL_0011:
    ret
  }
}
