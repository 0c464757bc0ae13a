// known bug: mono-constant-switch-drops-bounds-check
// symptom: After a `switch` on a constant, a bounds check is removed though the index is the length.
// section: III.4.8
// wrong on: mono 6.8.0.105
// mode: all
// corpus: throws System.IndexOutOfRangeException
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32[], [1] int32[])
    ldc.i4.0
    newarr int32
    dup
    stloc.1
    stloc.0
    ldc.i4.0
    switch (IL_001b, IL_001b, IL_0025)
  IL_001b:
    ldloc.1
    ldloc.0
    ldlen
    conv.i4
    ldelem.i4
    call void [mscorlib]System.Console::WriteLine(int32)
  IL_0025:
    ldloc.1
    ldloc.0
    ldlen
    conv.i4
    ldelem.i4
    pop
    ret
  }
}
