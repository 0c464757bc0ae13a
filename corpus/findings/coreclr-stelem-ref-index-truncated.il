// known bug: coreclr-stelem-ref-index-truncated
// symptom: `stelem.ref` takes an index of `native int` 2^32 for 0.
// section: III.4.27
// wrong on: mono 6.8.0.105
// wrong on: mono:interp 6.8.0.105
// wrong on: coreclr 2.1.30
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
      newarr object
      ldc.i8 4294967296
      conv.i
      ldc.i4.0
      newarr int32[]
      stelem.ref
      leave.s IL_0021
    } catch [mscorlib]System.Object {
      ldc.i4.0
      call void [mscorlib]System.Console::WriteLine(int32)
      leave.s IL_0021
    }
  IL_0021:
    ret
  }
}
