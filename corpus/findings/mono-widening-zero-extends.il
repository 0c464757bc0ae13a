// known bug: mono-widening-zero-extends
// symptom: A computed int32 that is stored as a `native int` is zero-extended.
// section: III.1.6
// wrong on: mono 6.8.0.105
// avoid: implicit-widening
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] native int)
    ldc.i8 -2
    conv.i4
    ldc.i4.1
    add
    stloc.0
    ldloc.0
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
