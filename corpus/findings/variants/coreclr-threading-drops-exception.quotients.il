// known bug: coreclr-threading-drops-exception
// variant: Two equal quotients cancel.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int64)
    call int32 Program::M1()
    conv.i8
    stloc.0
    ldloc.0
    ldc.i8 7
    ble.s IL_0019
    ldc.i4.0
    call void [mscorlib]System.Console::WriteLine(int32)
  IL_0019:
    ldloc.0
    ldc.i8 7
    ldc.i8 134217727
    ldc.i8 2
    ldc.i8 2
    sub
    div
    ldc.i8 134217727
    ldc.i4.2
    conv.i8
    ldc.i4.2
    conv.i8
    sub
    div
    sub
    add
    ble.s IL_0059
    ldc.i4.0
    call void [mscorlib]System.Console::WriteLine(int32)
  IL_0059:
    ret
  }

  .method public hidebysig static int32 M1() noinlining {
    ldc.i4.0
    ret
  }
}
