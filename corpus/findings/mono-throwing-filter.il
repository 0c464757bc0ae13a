// known bug: mono-throwing-filter
// symptom: An exception in a filter escapes, and does not count as false.
// section: III.3.34
// wrong on: mono 6.8.0.105
// wrong on: mono:interp 6.8.0.105
// avoid: throwing-filters
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public Program extends [mscorlib]System.Object {
  .method public static void Main() {
    .entrypoint
  IL_0000:
    ldnull
    throw
  IL_0002:
    pop
    ldc.i4.1
    ldc.i4.0
    div
    endfilter
  IL_0008:
    pop
    leave IL_001e
  IL_000e:
    pop
    ldstr "second"
    call void [mscorlib]System.Console::WriteLine(string)
    leave IL_001e
  IL_001e:
    ret
    .try IL_0000 to IL_0002 filter IL_0002 handler IL_0008 to IL_000e
    .try IL_0000 to IL_0002 catch [mscorlib]System.NullReferenceException handler IL_000e to IL_001e
  }
}
