// known bug: coreclr-initblk-inside-localloc
// symptom: A store to a `localloc` block is lost when `initblk` then sets one byte of it.
// section: III.3.36
// wrong on: coreclr 10.0.12
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] int32, [1] native int)
    ldc.i4.8
    localloc
    stloc.1
    ldloc.1
    ldc.i8 1
    stind.i8
    ldloc.1
    ldc.i4.1
    add
    ldloc.0
    ldc.i4.1
    initblk
    ldloc.1
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
