// known bug: coreclr-store-through-pointer-to-bool
// symptom: After `stind.i1`, an unsigned local is loaded as signed.
// section: III.3.43
// wrong on: coreclr 2.1.30
// fixed in: 6.0.36
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] bool)
    ldloca.s 0
    ldc.i4.m1
    stind.i1
    ldloc.0
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
