// known bug: coreclr-shift-by-native-int
// symptom: `shr.un` of an int32 by a `native int` is folded in 64 bits.
// section: III.3.60
// wrong on: coreclr 2.1.30 6.0.36 8.0.0 10.0.12
// avoid: native-shift-counts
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
    ldc.i4.m1
    add
    ldc.i4.1
    conv.i
    shr.un
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
