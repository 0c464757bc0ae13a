// known bug: coreclr-initblk-of-signed-local
// symptom: After `initblk` of a small local, it is loaded as 32 bits, with no sign or zero extension.
// section: III.3.43
// wrong on: coreclr 2.1.30 6.0.36 8.0.0 10.0.12
// rarer without: signed-fills
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] int16)
    ldloca.s 0
    ldc.i4.m1
    ldc.i4.2
    initblk
    ldloc.0
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
