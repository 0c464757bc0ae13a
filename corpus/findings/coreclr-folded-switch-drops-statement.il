// known bug: coreclr-folded-switch-drops-statement
// symptom: When a `switch` on a checked operation is folded, the statement before it is dropped.
// section: I.12.6.4
// wrong on: coreclr 6.0.36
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
    .locals init ([0] int32)
    ldc.i8 0
    call void [mscorlib]System.Console::WriteLine(int64)
    ldloc.0
    conv.ovf.u1
    ldc.i4.1
    add
    switch (IL_001f, IL_002d)
  IL_001f:
    ldc.i8 0
    call void [mscorlib]System.Console::WriteLine(int64)
  IL_002d:
    ret
  }
}
