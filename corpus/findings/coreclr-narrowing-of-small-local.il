// known bug: coreclr-narrowing-of-small-local
// symptom: `conv.i1` of an unsigned local is dropped.
// section: III.3.27
// wrong on: coreclr 2.1.30
// fixed in: 6.0.36
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldc.i4.1
    call void Program::M1(int32)
    ret
  }

  .method public hidebysig static void M1(int32) {
    .locals init ([0] bool)
    ldarg.0
    conv.u8
    ldc.i8 -1
    mul
    conv.u2
    stloc.0
    ldloc.0
    conv.i1
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
