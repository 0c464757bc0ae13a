// known bug: box-and-unbox-untruncated
// symptom: `box` and then `unbox.any` of an int32 as a smaller type does not truncate.
// section: III.4.1, open
// wrong on: mono 6.8.0.105
// wrong on: coreclr 2.1.30 6.0.36 8.0.0 10.0.12
// avoid: truncating-boxes
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldc.i4 32768
    box int16
    unbox.any int16
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
