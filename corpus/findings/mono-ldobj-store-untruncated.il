// known bug: mono-ldobj-store-untruncated
// symptom: `ldobj` and then `stloc` to a smaller local does not truncate.
// section: III.3.63
// wrong on: mono 6.8.0.105
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] int16, [1] int32)
    ldc.i4 524288
    stloc.1
    ldloca.s 1
    ldobj int32
    stloc.0
    ldloc.0
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
