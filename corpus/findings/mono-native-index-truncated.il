// known bug: mono-native-index-truncated
// symptom: An index of `native int` 2^32 is taken for 0.
// section: III.4.8
// wrong on: mono 6.8.0.105
// wrong on: mono:interp 6.8.0.105
// avoid: native-indices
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
      ldc.i4.1
      newarr bool
      ldc.i8 4294967296
      conv.i
      ldc.i4.0
      stelem.i1
      leave.s IL_001c
    } catch [mscorlib]System.Object {
      ldc.i4.0
      call void [mscorlib]System.Console::WriteLine(int32)
      leave.s IL_001c
    }
  IL_001c:
    ret
  }
}
