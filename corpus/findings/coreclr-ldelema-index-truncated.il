// known bug: coreclr-ldelema-index-truncated
// symptom: `ldelema` in an array of references takes an index of `native int` 2^32 for 0.
// section: III.4.9
// wrong on: mono 6.8.0.105
// wrong on: mono:interp 6.8.0.105
// wrong on: coreclr 2.1.30 6.0.36
// fixed in: 8.0.0
// avoid: native-indices
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public static void Main() noinlining {
    .entrypoint
    .try {
      ldc.i4.1  newarr object
      ldc.i8 4294967296  conv.i
      ldelema object
      pop
      leave Done
    } catch [mscorlib]System.IndexOutOfRangeException {
      pop
      ldstr "out of range"
      call void [mscorlib]System.Console::WriteLine(string)
      leave Done
    }
  Done:
    ret
  }
}
