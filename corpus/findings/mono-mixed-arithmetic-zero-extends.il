// known bug: mono-mixed-arithmetic-zero-extends
// symptom: A computed int32 that is added to a `native int` is zero-extended.
// section: III.1.5
// wrong on: mono 6.8.0.105
// avoid: mixed-integers
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] int32)
    ldloc.0
    ldc.i4.1
    sub
    ldc.i4.0
    conv.i
    add
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
