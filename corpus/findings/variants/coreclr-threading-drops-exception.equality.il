// known bug: coreclr-threading-drops-exception
// variant: The comparison is for equality, and two checked products cancel.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .method public hidebysig static void M1(int64) {
    .maxstack 96
    ldarg.0
    conv.i4
    brtrue.s IL_0012
    ldc.i8 0
    call void [mscorlib]System.Console::WriteLine(int64)
  IL_0012:
    ldarg.0
    conv.i4
    ldc.i4 -65536
    ldarg.0
    conv.i4
    mul.ovf.un
    ldc.i4 -65536
    ldarg.0
    conv.i4
    mul.ovf.un
    sub
    beq.s IL_002d
    ldc.i4.0
    call void [mscorlib]System.Console::WriteLine(int32)
  IL_002d:
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 9
    ldc.i8 -1
    call void T1::M1(int64)
    ret
  }
}
