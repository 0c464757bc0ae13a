// known bug: coreclr-starg-untruncated
// symptom: `starg` of a constant to a `uint16` does not truncate.
// section: III.3.61
// wrong on: coreclr 2.1.30 6.0.36
// fixed in: 8.0.0
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldc.i4.0
    call void Program::M1(uint16)
    ret
  }

  .method public hidebysig static void M1(uint16) noinlining {
    ldc.i4.m1
    starg.s 0
    ldarg.0
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
