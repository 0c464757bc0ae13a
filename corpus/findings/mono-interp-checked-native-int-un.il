// known bug: mono-interp-checked-native-int-un
// symptom: `conv.ovf.i.un` of an int64 above 2^63 does not throw.
// section: III.3.29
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
      ldc.i8 -1
      conv.ovf.i.un
      leave.s IL_0014
    } catch [mscorlib]System.Object {
      ldc.i4.0
      call void [mscorlib]System.Console::WriteLine(int32)
      leave.s IL_0014
    }
  IL_0014:
    ret
  }
}
