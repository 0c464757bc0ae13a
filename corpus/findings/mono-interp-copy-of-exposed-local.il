// known bug: mono-interp-copy-of-exposed-local
// symptom: A copy of a local changes when the original is stored through a pointer.
// section: III.3.43
// wrong on: mono:interp 6.8.0.105
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] int32, [1] int32)
    ldc.i4.0
    stloc.0
    ldloc.0
    stloc.1
    ldloca.s 0
    ldc.i4.1
    stind.i4
    ldloc.1
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
